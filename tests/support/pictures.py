import io

from PIL import Image


def picture_bytes(size=(60, 40), kind="JPEG", mode="RGB", colour="red", **options):
    file = io.BytesIO()
    Image.new(mode, size, colour).save(file, kind, **options)
    return file.getvalue()

FROM python:3.11-slim

COPY requirements.txt /src/
RUN pip install --no-cache-dir -r /src/requirements.txt
COPY . /src
RUN pip install --no-cache-dir --no-deps /src \
    && useradd --create-home baton \
    && install -d -o baton -m 700 /data /home/baton/.cache

USER baton
WORKDIR /home/baton
ENV BATON_HOME=/data
VOLUME ["/data", "/home/baton/.cache"]
EXPOSE 8000
HEALTHCHECK --start-period=2m CMD ["python", "-c", \
    "import urllib.request; urllib.request.urlopen('http://127.0.0.1:8000/healthz')"]
ENTRYPOINT ["baton"]
CMD ["serve", "--host", "0.0.0.0"]

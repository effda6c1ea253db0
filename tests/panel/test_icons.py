"""The sprite is kept by hand, and an icon that it lacks is simply blank on the page."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[2]
SPRITE = ROOT / "agent_console/static/panel/vendor/icons.svg"


def test_the_sprite_holds_just_the_icons_that_pages_name():
    sources = [*ROOT.glob("templates/**/*.html"), *ROOT.glob("agent_console/**/*.py")]
    named = {
        name for file in sources for name in re.findall(r'\bicon[ =]"([\w-]+)"', file.read_text())
    }

    assert set(re.findall(r'<symbol id="([\w-]+)"', SPRITE.read_text())) == named

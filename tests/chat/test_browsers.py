import threading

import pytest
from playwright.sync_api import expect

from tests.chat.driving import SHIPPING, UNKNOWN, WARRANTY
from tests.support.browsing import axe_faults

PHONE = {"viewport": {"width": 390, "height": 844}, "is_mobile": True, "has_touch": True}
PRESS_ENTER = """(box, how) => box.dispatchEvent(
    new KeyboardEvent("keydown", {key: "Enter", bubbles: true, cancelable: true, ...how}))"""


@pytest.mark.parametrize(
    "how",
    [{"isComposing": True, "keyCode": 229}, {"isComposing": False, "keyCode": 229}],
    ids=["as Chrome reports it", "as Safari reports it"],
)
def test_enter_that_confirms_a_pinyin_candidate_sends_nothing(chat, how):
    expect(chat.button(SHIPPING)).to_be_visible()
    chat.box.fill("tuikuan")
    chat.box.evaluate(PRESS_ENTER, how)
    expect(chat.box).to_have_value("tuikuan")

    chat.box.evaluate(PRESS_ENTER, {"keyCode": 13})
    expect(chat.said_by("customer")).to_have_text(["tuikuan"])


def test_shift_and_enter_break_the_line(chat):
    chat.box.fill("One")
    chat.box.press("Shift+Enter")

    expect(chat.box).to_have_value("One\n")


def test_typing_a_long_message_does_not_stop_the_view_from_following(chat):
    for _ in range(4):
        chat.ask(SHIPPING)
    chat.box.fill("When\nare\nyou\n")
    chat.box.press_sequentially("open?", delay=30)
    chat.button("Answer again").click()

    expect(chat.said_by("ai").nth(4)).to_be_in_viewport()
    expect(chat.button("New messages")).to_be_hidden()


def test_with_androids_keyboard_up_the_box_and_the_newest_message_stay_visible(open_chat):
    chat = open_chat(**PHONE)
    for _ in range(3):
        chat.ask(SHIPPING)
    chat.page.set_viewport_size({"width": 390, "height": 400})

    for part in (chat.box, chat.button("Send"), chat.said_by("ai").last):
        expect(part).to_be_in_viewport(ratio=1)


def test_an_iphones_keyboard_which_only_covers_the_page_hides_nothing_either(open_chat):
    chat = open_chat(**PHONE)
    for _ in range(3):
        chat.ask(SHIPPING)
    chat.page.evaluate("""() => {
        Object.defineProperty(visualViewport, "height", {value: 400});
        visualViewport.dispatchEvent(new Event("resize"));
    }""")

    for part in (chat.box, chat.button("Send"), chat.said_by("ai").last):
        expect(part).to_be_in_viewport(ratio=1)
        assert part.evaluate("part => part.getBoundingClientRect().bottom") <= 400


def test_scrolling_up_during_an_answer_holds_the_view_and_marks_new_text(chat, model):
    lines = "A line about the warranty.\n" * 40
    model.reply(lines, gate := threading.Event(), lines, "The end. [1]")
    chat.send(WARRANTY)
    expect(chat.said_by("ai")).to_contain_text("A line")
    expect(chat.said_by("customer")).not_to_be_in_viewport()
    chat.log.evaluate("log => log.scrollTop = 120")
    gate.set()

    expect(chat.said_by("ai")).to_contain_text("The end.")
    expect(chat.button("Source: Kettle warranty")).to_be_attached()
    expect(chat.log).to_have_js_property("scrollTop", 120)
    chat.button("New messages").click()
    expect(chat.button("Source: Kettle warranty")).to_be_in_viewport()
    expect(chat.button("New messages")).to_be_hidden()


def test_the_language_can_be_switched_without_losing_the_conversation(chat):
    chat.ask(SHIPPING)
    chat.wait_in_queue()
    chat.button("History and language").click()
    chat.button("简体中文").click()

    expect(chat.log).to_contain_text("您的工单号是 T-")
    expect(chat.said_by("customer")).to_have_text([SHIPPING])


def test_on_a_small_screen_the_ticket_does_not_push_safety_advice_out_of_view(open_chat, desk):
    chat = open_chat(viewport={"width": 360, "height": 600})
    chat.ask("I got food poisoning and have been vomiting all night")
    expect(chat.page.get_by_role("link", name="Your link back")).to_be_attached()
    expect(chat.status).to_contain_text("in the queue")

    expect(chat.log.get_by_text("call emergency services")).to_be_in_viewport(ratio=1)
    desk.act("claim")
    desk.act("messages", content="Are you safe?")
    expect(chat.said_by("agent")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("options", [{}, {**PHONE, "color_scheme": "dark"}], ids=["desk", "phone"])
def test_every_state_passes_axe(open_chat, desk, options):
    chat = open_chat(reduced_motion="reduce", **options)

    def check_with(part):
        expect(part).to_be_visible()
        assert axe_faults(chat.page) == []

    check_with(chat.button(SHIPPING))
    chat.ask(SHIPPING)
    chat.button(f"Source: {SHIPPING}").click()
    check_with(chat.page.get_by_role("dialog"))
    chat.page.keyboard.press("Escape")
    chat.ask(UNKNOWN)
    chat.button("This did not help").last.click()
    check_with(chat.button("Hard to follow"))
    chat.wait_in_queue()
    check_with(chat.button("Save details"))
    desk.act("claim")
    desk.act("messages", content="See https://kettles.example/help")
    desk.act("end")
    check_with(chat.page.get_by_role("group", name="How did we do?"))

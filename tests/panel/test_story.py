"""The main job, from the customer's first question to the resolved ticket, in two browsers."""

from playwright.sync_api import expect

from tests.chat.driving import ChatPage

COMPLAINT = "订单MT-20260503-001少送了一份花蛤，太过分了"


def test_a_missing_dish_goes_from_the_ai_to_a_person_and_back(stack, log_in, new_page):
    panel = log_in(*stack.demo_login)
    chat = ChatPage(new_page(locale="zh-CN"))
    chat.page.goto(f"{stack.url}/chat/demo")

    chat.ask("请问退款大概多久能到账呢")
    expect(chat.log.locator(".citation").first).to_contain_text("退款与售后政策")
    chat.ask("木星有几颗卫星")
    expect(chat.said_by("ai").last).to_contain_text("没有找到")
    expect(chat.button("转人工")).to_be_visible()

    chat.ask(COMPLAINT)
    expect(chat.said_by("ai").last).to_contain_text("抱歉")
    expect(chat.status).to_contain_text("已通知老板，请稍等")

    panel.entries.filter(has_text=COMPLAINT).last.click()
    expect(panel.page.locator("#rule")).to_contain_text("触发规则 #3")
    summary = panel.page.locator("#summary[data-state=ready]")
    for words in ("【客户诉求】", "【AI 已处理】", "【建议下一步】", "花蛤", "22"):
        expect(summary).to_contain_text(words)

    panel.button("接管").click()
    expect(chat.log).to_contain_text("Lin")
    chat.send("退款多久到账")
    expect(panel.page.locator("#last-messages li").last).to_contain_text("退款多久到账")
    panel.button("内部备注").click()
    panel.send("后厨确认漏装")
    panel.button("回复").click()
    panel.send("马上给您补送")
    expect(chat.said_by("agent")).to_have_text(["马上给您补送"])
    expect(panel.said_by("agent")).to_have_text(["后厨确认漏装", "马上给您补送"])
    expect(panel.said_by("ai")).to_have_count(3)

    panel.button("释放回 AI").click()
    expect(panel.page.locator("#claim")).to_be_visible()
    chat.ask("几点营业")

    panel.button("解决").click()
    panel.sheet.get_by_label("处理说明").fill("已补送花蛤")
    panel.button("关闭工单").click()
    expect(chat.log).to_contain_text("问题已处理，如有问题继续联系")
    expect(chat.log).not_to_contain_text("后厨")
    expect(panel.page.locator("#links")).to_contain_text("已解决")

"""The shop and the customer's page in Chromium, on the running stack."""

from contextlib import closing

from playwright.sync_api import expect

from tests.orders.support import LiveOrder, order_body

expect.set_options(timeout=60_000)


def test_the_page_follows_an_order_from_the_shop_without_reloading(stack, page):
    requests, errors = [], []
    page.on("request", lambda request: requests.append(request))
    page.on("pageerror", lambda error: errors.append(error))
    page.goto(stack.url)
    page.get_by_label("Name").fill("Zoë Clicks-Twice")
    page.get_by_label("pm_unavailable").check()
    page.get_by_role("button", name="Place order").dblclick()
    expect(page.get_by_role("heading", level=1)).to_have_text("Your order is processing")
    expect(page.get_by_role("button", name="Cancel order")).to_be_visible()
    page.evaluate("window.sameDocument = true")
    expect(page.locator("#standing")).to_contain_text("Your payment is delayed")

    [(order,)] = stack.query("SELECT id FROM orders_order WHERE name LIKE 'Zoë%'")
    fix = "UPDATE payments_sandboxpayment SET faulty = false WHERE order_id = %s"
    stack.query(fix, [order], "payments")
    expect(page.get_by_role("heading", level=1)).to_have_text("Your order is confirmed")
    expect(page.locator("#tracker .note")).to_have_text(["Done"] * 5)
    expect(page.get_by_role("button", name="Cancel order")).to_have_count(0)
    assert page.evaluate("window.sameDocument")
    assert all(request.url.startswith(stack.url) for request in requests)
    assert errors == []


def test_an_order_is_followed_and_cancelled_without_javascript(stack, browser):
    order = LiveOrder(stack, order_body("pm_unavailable"))
    order.wait_for(reason="payment-delayed")
    with closing(browser.new_context(java_script_enabled=False)) as context:
        watching, cancelling = context.new_page(), context.new_page()
        watching.goto(order.page)
        expect(watching.get_by_role("heading", level=1)).to_have_text("Your order is processing")
        cancelling.goto(order.page)
        cancelling.get_by_role("button", name="Cancel order").click()
        expect(cancelling.locator("#standing")).to_contain_text("You asked us to cancel")
        expect(watching.get_by_role("heading", level=1)).to_have_text("Your order is cancelled")
    assert order.effects() == (0, [], [], [])


def test_pages_fit_a_phone(stack, page):
    order = LiveOrder(stack, order_body(name="W" * 200, MUG=10**7))
    page.set_viewport_size({"width": 320, "height": 640})
    for url in (stack.url, order.page):
        page.goto(url)
        assert page.evaluate("document.documentElement.scrollWidth") == 320

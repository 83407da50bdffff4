"""A small shop for trying the sandbox. With a real provider, the page does not exist."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_protect
from django.views.decorators.http import require_http_methods

from orders import placing
from orders.errors import InvalidOrder
from orders.pages.form import ShopForm
from orders.services.inventory import catalogue
from orders.services.payments.providers import sandbox_in_use
from orders.throttling import throttled_page

SHELF_SIZE = 24


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@throttled_page
@csrf_protect
def shop(request: HttpRequest) -> HttpResponse:
    if not sandbox_in_use():
        raise Http404
    form = ShopForm(request.POST if request.method == "POST" else None, catalogue.first(SHELF_SIZE))
    if form.is_valid():
        # A double click sends the same form twice and gets one order. Going back and changing
        # the form changes the digest, and is a new order.
        key = f"{form.cleaned_data['key']}:{form.order.digest()}"
        try:
            return redirect(placing.place(form.order, channel="shop", key=key))
        except InvalidOrder as invalid:
            form.add_errors(invalid.errors)
    context = {"form": form, "has_shop": True}
    return render(request, "orders/shop.html", context, status=422 if form.errors else 200)

from typing import NoReturn

from django.http import Http404, HttpRequest
from django.urls import URLPattern, re_path
from django.views.decorators.csrf import csrf_exempt

from orders.api.app import api
from orders.api.problems import with_problems


def not_found(request: HttpRequest) -> NoReturn:
    raise Http404


_routes, _app_name, _namespace = api.urls

app_name = "api"
urlpatterns = [
    URLPattern(route.pattern, csrf_exempt(with_problems(route.callback)), name=route.name)
    for route in (*_routes, re_path("", not_found))
    if isinstance(route, URLPattern)
]

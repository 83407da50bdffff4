"""The API object: its token check, its errors and its OpenAPI document."""

from typing import Any

from django.conf import settings
from django.http import HttpRequest
from django.utils.crypto import constant_time_compare
from ninja import NinjaAPI
from ninja.openapi.schema import OpenAPISchema
from ninja.security import HttpBearer

from orders.api import problems
from orders.api.body import BodyParser
from orders.api.routes import router


class ShopToken(HttpBearer):
    def authenticate(self, request: HttpRequest, token: str) -> bool:
        expected = settings.ORDERS_API_TOKEN
        return bool(expected) and constant_time_compare(token.strip(), expected)


class OrdersAPI(NinjaAPI):
    def set_default_exception_handlers(self) -> None:
        self.add_exception_handler(Exception, problems.from_exception)

    def get_openapi_schema(self, **options: Any) -> OpenAPISchema:
        schema = super().get_openapi_schema(**options)
        operations = (operation for path in schema["paths"].values() for operation in path.values())
        for operation in operations:
            for status, response in operation["responses"].items():
                if status >= 400:
                    response["content"] = {problems.MEDIA_TYPE: response["content"].popitem()[1]}
        return schema


api = OrdersAPI(
    title="Saga Desk orders",
    description="For the shop's own back end. Every error is application/problem+json.",
    urls_namespace="api",
    auth=ShopToken(),
    parser=BodyParser(),
    docs_url=None,  # The viewer would come from a CDN.
)
api.add_router("", router)

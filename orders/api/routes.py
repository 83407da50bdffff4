from typing import Annotated, Any
from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import reverse
from ninja import Header, Router, Status
from pydantic import StringConstraints

from orders import placing
from orders.api import schemas
from orders.api.problems import KEY_HEADER, problem
from orders.cancelling import TOO_LATE, request_cancellation
from orders.fields import Sku
from orders.models import Order
from orders.request import OrderRequest
from orders.services.inventory import catalogue

router = Router()

Key = Annotated[str, StringConstraints(strip_whitespace=True, pattern=r"^[ -~]{1,255}$")]


def _problems(*statuses: int) -> dict[int, Any]:
    return dict.fromkeys(sorted((401, 503, *statuses)), schemas.Problem)


def _find(**lookup: UUID) -> Order:
    # One query, so the order and its saga are read at the same instant.
    return get_object_or_404(Order.objects.select_related("saga"), **lookup)


def _operation_path(order: Order) -> str:
    return reverse("api:get_operation", args=[order.saga_id])


@router.post("orders", response={202: schemas.Accepted, **_problems(400, 411, 413, 422)})
def place_order(
    request: HttpRequest,
    response: HttpResponse,
    body: OrderRequest,
    key: Annotated[Key, Header(alias=KEY_HEADER)],
) -> Status[schemas.Accepted]:
    """Accept an order and start its saga. A repeat with the same key gets the same answer."""
    order = placing.place(body, channel="api", key=key)
    response["Location"] = _operation_path(order)
    return Status(202, schemas.accepted(order))


@router.get("orders/{id}", response={200: schemas.OrderDetail, **_problems(404)})
def get_order(request: HttpRequest, id: UUID) -> schemas.OrderDetail:
    return schemas.order_detail(_find(id=id))


@router.get("orders/{id}/status", response={200: schemas.OrderStatus, **_problems(404)})
def get_order_status(request: HttpRequest, id: UUID) -> schemas.OrderStatus:
    return schemas.order_status(_find(id=id))


@router.get("operations/{id}", response={200: schemas.OrderStatus, **_problems(404)})
def get_operation(request: HttpRequest, id: UUID) -> schemas.OrderStatus:
    """The order's status, by the `operation_id` that placing it returned."""
    return schemas.order_status(_find(saga_id=id))


@router.post("orders/{id}/cancel", response={202: schemas.OrderStatus, **_problems(404, 409)})
def cancel_order(
    request: HttpRequest, response: HttpResponse, id: UUID
) -> Status[schemas.OrderStatus] | HttpResponse:
    """Start to undo the order. Its status is `cancelled` once everything is undone."""
    order = _find(id=id)
    if not request_cancellation(order):
        return problem(409, "too-late", str(TOO_LATE))
    response["Location"] = _operation_path(order)
    return Status(202, schemas.order_status(order))


@router.get("products/{sku}", response={200: schemas.Product, **_problems(404)})
def get_product(request: HttpRequest, sku: Sku) -> catalogue.Listing:
    product = catalogue.find([sku]).get(sku)
    if product is None:
        raise Http404
    return product

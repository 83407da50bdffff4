from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBadRequest
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST

from orders.services.payments.handlers import notices


@csrf_exempt
@require_POST
def webhook(request: HttpRequest) -> HttpResponse:
    """Answers once the event is in the outbox. The payments service acts on it from there."""
    if settings.PAYMENT_PROVIDER != "stripe":
        raise Http404
    # Imported late, as the SDK is an optional extra.
    from orders.services.payments.stripe import events

    try:
        notice = events.read(request.body, request.headers.get("Stripe-Signature"))
    except events.BadEvent:
        why = "Not a snapshot event signed with STRIPE_WEBHOOK_SECRET in the last five minutes."
        return HttpResponseBadRequest(why, content_type="text/plain")
    if notice:
        notices.send(notice.type, notice.data, saga_id=notice.saga_id)
    return HttpResponse()

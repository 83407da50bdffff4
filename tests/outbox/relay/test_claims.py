"""Which messages a claim takes."""

from outbox import conf
from outbox.relay.claims import claim
from tests.lab.workflows import post
from tests.support.engine import with_databases

pytestmark = with_databases


def test_small_messages_pass_more_large_ones_than_a_claim_has_room_for(monkeypatch):
    monkeypatch.setattr(conf, "BATCH_BYTES", 4 * conf.SMALL_BYTES)
    for text in ["x" * 2 * conf.SMALL_BYTES] * 20 + ["small"] * 4:
        post.send("letter", text)

    def sizes():
        batch = claim("default", {post.destination: 5})
        return ["small" if "small" in message.body else "large" for message in batch.messages]

    assert sizes() == ["large", "large", "small", "small", "small"]
    assert sizes() == ["large", "large", "small"]
    assert sizes() == ["large", "large"]

"""The workload behind HTTP. Its INSERT is idempotent and nothing fails, so it keeps no ledger."""

import json
import os
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

from psycopg_pool import ConnectionPool
from standardwebhooks import Webhook

from benchmarks import workload
from config.local.ports import HOST

signer = Webhook(os.environ["BENCH_SECRET"])
pool = ConnectionPool(
    os.environ["INVENTORY_DATABASE_URL"],
    min_size=workload.POOL_SIZE,
    kwargs={"autocommit": True},
    open=True,
)


def answer(request: dict[str, Any]) -> dict[str, str]:
    if request["ask"] == "status":
        return {"outcome": "absent"}
    number, step, undoing = request["data"]["number"], request["step"], request["ask"] != "action"
    if workload.is_refused(number, step):
        return {"outcome": "rejected", "reason": "delivery-refused"}
    with pool.connection() as connection:
        connection.execute(workload.INSERT, (number, workload.UNDO[step] if undoing else step))
    return {"outcome": "undone" if undoing else "succeeded"}


class Requests(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    wbufsize = -1  # The headers and the body go in one write.

    def do_POST(self) -> None:
        body = self.rfile.read(int(self.headers["content-length"]))
        said = json.dumps(answer(signer.verify(body, dict(self.headers)))).encode()
        self.send_response_only(200)
        self.send_header("content-type", "application/json")
        self.send_header("content-length", str(len(said)))
        self.end_headers()
        self.wfile.write(said)


class Server(ThreadingHTTPServer):
    request_queue_size = 128


if __name__ == "__main__":
    pool.wait()
    Server((HOST, int(os.environ["BENCH_PORT"])), Requests).serve_forever()

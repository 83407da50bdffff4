"""An OTLP endpoint on loopback, which keeps the spans that it is sent."""

import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest

from config.local.ports import HOST


class Collector(ThreadingHTTPServer):
    def __init__(self):
        super().__init__((HOST, 0), Handler)
        self.spans = []
        self.env = {
            "OTEL_EXPORTER_OTLP_ENDPOINT": f"http://{HOST}:{self.server_port}",
            "OTEL_BSP_SCHEDULE_DELAY": "200",
        }
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def trace_of(self, saga):
        """The spans of every trace that names the saga."""
        spans = list(self.spans)
        traces = {
            span.trace_id
            for span in spans
            for attribute in span.attributes
            if (attribute.key, attribute.value.string_value) == ("saga.id", str(saga))
        }
        return [span for span in spans if span.trace_id in traces]

    def close(self):
        self.shutdown()
        self.server_close()


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["content-length"]))
        for resource in ExportTraceServiceRequest.FromString(body).resource_spans:
            for scope in resource.scope_spans:
                self.server.spans += scope.spans
        self.send_response(200)
        self.end_headers()

    def log_message(self, *arguments):
        pass

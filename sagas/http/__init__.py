"""The HTTP transport, for participants in any language. docs/protocol.md describes the wire."""

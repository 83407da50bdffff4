"""The payments service: holds, takes and releases money through a provider."""

from sagas.admin import messages, saga

__all__ = ["messages", "saga"]

"""The pages that customers see."""

STATUS_PAGE = "orders/<slug:token>/"

"""What a saga does next. Nothing here touches a database, a clock or a random source."""

"""Settings become the optional parts here, for bot.app to put together."""

"""Check the Telegram set-up without changing it."""

from telegram import User, WebhookInfo

from bot.admission import examine_admission
from bot.findings import CannotStart, Finding
from bot.settings import Settings
from bot.telegram.connection import logged_in, webhook_secret


async def examine(settings: Settings) -> list[Finding]:
    """Check the token and the webhook, say what the bot cannot see, and give its links."""
    try:
        async with logged_in(settings) as application:
            me, webhook = application.bot.bot, await application.bot.get_webhook_info()
    except CannotStart as error:
        return [error.finding]
    return [
        Finding("ok", f"Telegram accepts the token of {me.name}: {me.link}"),
        _sight(me),
        _webhook(webhook, settings) if settings.telegram_webhook_url else _polling(webhook),
        examine_admission(settings, "telegram", bool(me.can_join_groups)),
        _invitation(me),
    ]


def _sight(me: User) -> Finding:
    if me.can_read_all_group_messages:
        return Finding("ok", "Privacy mode is off, so the bot sees mentions in Telegram groups.")
    return Finding(
        "note",
        f"Privacy mode is on: in a Telegram group the bot sees /ask{me.name} and replies to it. "
        "It cannot see other messages, and may miss a mention or a bare /ask.",
        "To let it see those, make it an admin of the group. Or send /setprivacy to @BotFather, "
        "choose Disable, then remove the bot from the group and add it again.",
    )


def _polling(webhook: WebhookInfo) -> Finding:
    if not webhook.url:
        return Finding("ok", "The bot polls Telegram, so it needs no public address.")
    return Finding(
        "note",
        "Telegram has a webhook for this bot, which `mathtutor run` will remove in order to poll.",
        "If another program uses this token, make a second bot. To keep a webhook, set "
        "TELEGRAM_WEBHOOK_URL and TELEGRAM_WEBHOOK_SECRET.",
    )


def _webhook(webhook: WebhookInfo, settings: Settings) -> Finding:
    try:
        webhook_secret(settings)
    except CannotStart as error:
        return error.finding
    if webhook.url != settings.telegram_webhook_url:
        return Finding("note", "Telegram has not been given this webhook yet.", "Start the bot.")
    # Telegram goes on reporting its last error long after deliveries have recovered.
    if webhook.last_error_message and webhook.pending_update_count:
        return Finding(
            "problem",
            f"Telegram cannot deliver to the webhook ({webhook.last_error_message}), and has "
            f"{webhook.pending_update_count} waiting.",
            "Check that the bot is running, and that TELEGRAM_WEBHOOK_URL leads to "
            f"{settings.telegram_webhook_listen}:{settings.telegram_webhook_port}.",
        )
    return Finding("ok", "Telegram has the webhook, and no delivery is failing.")


def _invitation(me: User) -> Finding:
    if me.can_join_groups:
        return Finding("ok", f"Add the bot to a group: {me.link}?startgroup=class")
    return Finding(
        "note",
        "The bot cannot be added to Telegram groups.",
        "Send /setjoingroups to @BotFather and choose Enable.",
    )

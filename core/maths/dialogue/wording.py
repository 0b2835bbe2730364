"""What the tutor says as it asks and listens. Its own words hold no digit."""

PRAISE = ("Yes!", "That's it.", "Good.", "Exactly.", "Right.", "Yes, well spotted.", "Spot on.")
NOT_YET = (
    "Not quite.",
    "Not this time.",
    "That isn't it yet.",
    "Not yet, but keep going.",
    "That one doesn't work.",
)
GO_ON = (
    "Over to you. Type what you get.",
    "Go on, show me. Even a guess helps.",
    "Take your time, and send me your next line.",
)
ON_YOUR_OWN = (
    "That's right so far. What comes next?",
    "Good, that's right too. Keep going.",
    "Still right. What now?",
    "Yes, that follows. Carry on.",
)
STILL_STUCK = (
    "This one is tough, and that's fine. Try an easier one, then come back to it.",
    "Write down any line that you're sure of, and I'll check it.",
    "A short break can help. Your teacher can look at this with you too.",
)
HOW_TO_REPLY = "Tell me in words or in maths. If you're not sure, say “idk”."
OLD_CHOICE = "We've moved on from that choice. Type your next line, or ask for a hint."
STEP_UP = "You're on a roll, so here's a harder one."
STEP_DOWN = "That was a tough one. Let's build up to it."
SETTLED = "We have that part. Now look at what I asked last."
HAVE_A_GO = "Have a go."
NOT_MY_LINE = "That isn't what I get there."
COMES_LATER = "Keep that idea for later. Something else comes first."
ONE_PART = "Yes, that's one part of it."
WHAT_IT_SAYS = "What does it say, in letters?"
BREAK_IT_UP = "How could you break that into easier calculations?"
WORKS_TOO = "That works too, so let's go your way."
NO_CLOSER = "You could do that to both sides, but it doesn't bring you any closer."
UNSURE_MOVE = "I'm not sure that helps here."
PART_WAY = "That isn't the final answer, but you may be on to something."
SAME_LINE = "That's true, and it's where we are now."
TRUE_SUM = "That calculation is right."
WHAT_NEXT = "What would you do next?"
WHAT_YOU_GET = "What do you get?"
USE_IT = "Now use that. What is your next line?"
TRY_IT_BACK = "It doesn't fit the question. Send your working, and I'll find the slip."
WHOLE_LINE = "Now what does the whole line become?"
HOW_IT_HELPS = "How can you use that?"
LAST_SUM = "There's just one calculation left. What does it come to?"
FINISH = "So what is your final answer?"
SO_FAR = "So far"
THAT_GIVES = "That gives"
WHICH_LINE = "Which of these comes next?"
WHICH_MOVE = "Which of these would help?"
EXAMPLE = "Here's one like it"
BACK_TO_YOURS = "Now try the same on yours."
TOGETHER = "Let's do this step together."
NO_OTHER_WAY = "I know only this one way to do it. Say “explain” and I'll go through it slowly."
NO_SUCH_WAY = "I can't do this one that way."
MOVES = {
    "+": "Add {} to both sides",
    "-": "Subtract {} from both sides",
    "*": "Multiply both sides by {}",
    "/": "Divide both sides by {}",
}
EXPAND = "Expand the brackets"


def in_turn(sayings: tuple[str, ...], count: int) -> str:
    return sayings[count % len(sayings)]


def listed(items: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(items[:-1]), items[-1]]))


def sentence(text: str) -> str:
    return text if text.endswith((".", "?", "!")) else f"{text}."


def look_at(part: str, ask: str) -> str:
    return f"Look at {part}. {ask}"


def what_is(part: str) -> str:
    return f"What is {part}?"


def one_piece(part: str) -> str:
    return f"Start smaller. What does {part} come to?"


def is_worth(part: str, value: str) -> str:
    return f"{part} is {value}."


def fill_the_gap(line: str) -> str:
    return f"What goes in the box? {line}"


def get_rid_of(term: str) -> str:
    return f"What could you do to both sides to get rid of the {term}?"


def turn_into(old: str, new: str) -> str:
    return f"What could you do to both sides to turn {old} into {new}?"


def do_what_with(operand: str) -> str:
    return f"What would you do with the {operand}: add, subtract, multiply or divide?"


def product_and_sum(product: str, total: str) -> str:
    return f"Which two numbers multiply to {product} and add to {total}?"


def why_that_pair(pair: list[str], product: str, total: str) -> str:
    return f"{listed(pair)} are the pair that multiply to {product} and add to {total}."


def common_denominator(bottoms: list[str]) -> str:
    return f"The bottoms need to match. What is the smallest number that {listed(bottoms)} go into?"


def why_that_denominator(common: str, bottoms: list[str]) -> str:
    return f"{common} is the lowest common multiple of {listed(bottoms)}: they all go into it."


def why_that_move(undone: str) -> str:
    return f"That undoes the {undone}."


def multiply_out(part: str) -> str:
    return f"What do you get when you multiply out {part}?"


def list_the_pairs(product: str, total: str) -> str:
    return f"List the pairs that multiply to {product}, minding signs. Which one adds to {total}?"


def count_up(bottoms: list[str]) -> str:
    return f"Count up in {listed([f'{each}s' for each in bottoms])}. Where do the lists first meet?"


def put_back(left: str, right: str) -> str:
    return f"Try it: a value of yours makes the left side {left}, but the right side is {right}."


def from_the_question(part: str) -> str:
    return f"The {part} comes from the question itself."


def basics(skill: str) -> str:
    return f"This builds on {skill[0].lower()}{skill[1:]}. A quick warm-up on that may help."


def taken_as(move: str) -> str:
    return f"I took that as: {move}"


def again(ask: str) -> str:
    return f"Now, {ask[0].lower()}{ask[1:]}"


COMPARE_WITH_MINE = "Compare that with mine."

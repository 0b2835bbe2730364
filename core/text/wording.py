"""What the tutor says in its own voice."""

from collections.abc import Sequence

from core.messages import Check
from core.values.acts import Act
from core.values.commands import Command
from core.values.trouble import Trouble

BUTTONS = {
    Act.HINT: "💡 Hint",
    Act.SOLUTION: "Show solution",
    Act.WHY: "Why?",
    Act.EDIT: "✏️ Edit",
    Act.RETAKE: "Retake",
    Act.PLOT: "📈 Plot",
    Act.ANOTHER: "Another like this",
    Act.EASIER: "An easier one",
    Act.BASICS: "Warm up first",
    Act.NEW: "That was a new question",
    Act.HELPFUL: "👍 Got it",
    Act.CONFUSED: "I don't get it",
    Act.DISPUTE: "This is wrong",
    Act.TRACE: "How I got this",
}

# Small talk and help
GREETING = "Hello! Send me a maths question, such as: solve 2x + 3 = 11. /help shows what I can do."
WELCOME = "You're welcome! Send another question whenever you like."
OFF_TOPIC = "I only help with maths. Try me with a question, or send /practice."
NEW_ORDERS = "I can't change how I work, but I'm glad to help with a maths question."
_ABOUT = (
    "I'm a maths tutor, and computer algebra checks what I say. Type a question such as"
    " solve 2x + 3 = 11, factorise x^2 - 9 or differentiate x sin x."
    " You can also send a photo, a voice note or a worksheet."
)
_FOLLOW_UPS = (
    "While you work, type your answer or your next line and I'll mark it. You can also say"
    " “next step”, “why?” or “I don't get step 2”."
)
_LABELS_EXPLAINED = (
    "✅ Verified: I solved it by algebra, and a second method agreed.\n"
    "☑️ Algebra checked: a language model set it up, and I checked its calculations.\n"
    "⚠️ Unchecked: I say which part I couldn't check."
)
_NO_MODEL_HERE = "I explain ideas too. Here I can do only the usual kinds of word problem."
CAN_DO = (
    "Try it in symbols, such as solve 2x + 3 = 11, or ask about an idea, such as “what is a"
    " factor?”. For a word problem, call the unknown x and send me your equation: I'll take it from"
    " there."
)
NO_MODEL = "I couldn't turn that into maths that I'm sure of, and I don't want to guess."

# Care
CARE = (
    "I'm really glad you said something. That sounds hard, and you deserve support from a person,"
    " not just a maths bot. Please tell an adult you trust today, such as a parent, a teacher or"
    " a school counsellor. If you're in danger now, call your local emergency number."
)
DEFAULT_HELP_CONTACTS = "You can find a free, confidential helpline near you at findahelpline.com."

# Limits and failures
FAILED = "Sorry, something went wrong on my side. Please try again in a moment."
TOO_HARD = "That is too big for me to work out in the time I have. Try a smaller version."
TOO_MANY = "I'm still working through your earlier messages. Send this one again in a moment."
BLOCKED = "I can't send that reply. Try asking again with only the maths."
UNVETTED = "I worked on that, but I couldn't get it checked, so I won't send it. Please try again."
UNSOLVED = "I understand the question, but I can't find an answer that I'm sure of."
_MODEL_TROUBLE = {
    Trouble.BUSY: "I'm too busy to think that through just now. Please try again in a minute.",
    Trouble.TOO_LONG: "That is too long for me. Please send one part at a time.",
    Trouble.SLOW: "I took too long over that. Please try again.",
    Trouble.DOWN: "I can't reach the service that helps me with words. Please try again later.",
    Trouble.GARBLED: "My working on that made no sense. Please try again.",
    Trouble.RETIRED: "A service that I need is no longer available. Please tell whoever runs me.",
    Trouble.REFUSED: "My language model refused the request. Please tell whoever runs me.",
    Trouble.REJECTED: "A service that I need refused my key. Please tell whoever runs me.",
}

# Buttons and follow-ups
NOT_YOUR_BUTTON = "That button is for someone else's question. Ask me your own!"
ALREADY_PRESSED = "You've already pressed that one."
EXPIRED = "That button has expired. Please ask the question again."
NO_PROBLEM = "Which question is that about? Send it to me first."
DID_NOT_FOLLOW = (
    "I didn't follow that. You can say “hint”, “next step”, “why?” or “I don't get step 2”, or send"
    " a question, such as solve 2x + 3 = 11 or “what is a factor?”."
)
NOTHING_TO_ADD = "(That is all I have.)"
ANSWER_ME_FIRST = "First I need your answer to what I asked above, or send the question again."

# Reading
WHICH_READING = "I can read that in more than one way. Which did you mean?"
MEND_IT = "Could you fix that and send it again?"
SAY_MORE = "I think something is missing from the question. Could you send the rest of it?"
AS_READ = "I read this as"
WHICH_QUESTION = "That is more than one question. Which shall we do first?"
OFFERS = (
    "I couldn't follow all of that, but I found this maths in it. If one of these is what you"
    " want, pick it. If not, try asking in fewer words."
)
NOT_MATHS = "I couldn't read that as maths. Try symbols alone, such as y = x^2 - 4."

# Files
YES = "✅ Yes"
AS_HEARD = "I made that out as:"
EDIT_IT = "Copy this, put it right, and send it to me:"
FIX_A_LINE = (
    "If I misread a line, send just that one, like “line 2: 3x = 12”, or say “remove line 2”."
)
OR_COPY_IT = "Or copy it all, put it right, and send it to me:"
NOT_READ = "(I couldn't read this)"
WITHOUT_IT = "Go on without it"
NOTHING_LEFT = "That would leave no lines. Send a new photo, or type the question."
RETAKE_IT = "Send a new photo: close up, in good light, with the page flat and one question in it."
SAY_AGAIN = "Send a new voice note. Speak slowly, and say “open bracket” and “close bracket”."
UNSEEN_DIAGRAM = (
    "There seems to be a diagram, which I can't see. If it matters, type what it shows."
)
TYPE_THE_ANSWER = "I mark only typed answers against a key, since a file could be misread."

# Teaching
HINT = "💡 "
FIRST_HINT = "What are you asked to find, and which facts are you given?"
YOUR_TURN = "Type your answer or your next line, and I'll mark it."
DOUBTFUL_HINTS = "⚠️ My own solution to this failed its check, so take these hints with care."
LAST_HINT = "That's every hint I can give without giving it away. Have a go, or see the solution."
KEPT_BACK = "That would give the answer away. Have a go first, or ask for the solution."
NO_METHOD = "I can give the answer, but I have no steps to show for this one."
NO_MORE_STEPS = "That was the last step."
CLOSER_LOOK = "Here it is more slowly, with the reason for each step."
WHICH_STEP = "Tell me where you got lost, for example: I don't get step 1."
NO_MORE_REASON = "I have no more to say about that step, sorry. Your teacher can help with it."
ANSWER = "Answer"
APPROACH = "Approach"
KEY_FORMULA = "Key formula"
USUAL_MISTAKE = "Usual mistake"
DIFFICULTY = "Difficulty"
NO_WEB = "I can't search the web, so this may be out of date."

# Feedback
GLAD = "Great! Glad that helped."
WHAT_IS_WRONG = "Thanks for checking. What do you think is wrong? Send your answer or your reason."
MINE_STANDS = "I looked again with your note in mind, and found no better answer than mine."
YOURS_AGREES = "Your answer and mine are the same, only written differently."
YOURS_DIFFERS = "I checked your answer, and I still get mine."
NO_JUDGE_OF_WORDS = "I can't judge a reason in words, but /check can look through your working."
IF_MISREAD = "If I read the question wrongly, send it again with brackets."

# Marking
AGAINST_UNCHECKED = "I marked that against an answer that I couldn't fully check."
CANNOT_MARK = "I can't mark this one, because my own solution failed its check. Ask your teacher."
OFF_COURSE = (
    "Each line follows from the one before. But if this is for the question that you were working"
    " on, the first line doesn't follow from that question."
)
ALL_RIGHT = "✅ Every line is right. Well done!"
RIGHT_SO_FAR = "✅ Every line is right so far. Keep going!"
TRY_THAT_LINE = "Try that line again and send it to me."
NO_SLIP_FOUND = "I found no slip in the maths that I could read."
NOTHING_CONFIRMED = (
    "I found no slip, but I couldn't check that fully. I do best with the question first, then one"
    " step in symbols on each line."
)
CALCULATION_IS_OFF = "A calculation in this line doesn't come out as you wrote it."

# Practice
TRY_THIS = "Try this"
NO_PRACTICE = "I couldn't write a question on that whose answer I could check. Try another topic."

# How I got this
SO_FAR = "This is what I have done so far."
NODES = {
    "guard": "Checked the message",
    "solve": "Tried computer algebra",
    "recall": "Looked in my memory of your work",
    "understand": "Worked out what you wanted",
    "look_up": "Looked in notes, the formula book and the web",
    "plan": "Split it into parts",
    "investigate": "Worked on a part",
    "set_up": "Had it put into maths, twice, and solved that",
    "draft": "Wrote the steps",
    "verify": "Checked the steps",
    "teach": "Laid it out",
    "listen": "Read your feedback",
    "check": "Checked your working",
    "practise": "Made the question",
    "gate": "Checked the reply",
}


def how_i_got_this(model_calls: int) -> str:
    if not model_calls:
        return "I did this by computer algebra, with no language model."
    return f"I did this with computer algebra and {model_calls} calls to a language model."


def worked_again(same_answer: bool | None) -> str:
    ends = {True: ", and I get the same answer", False: ", and the answer has changed", None: ""}
    return f"I worked it again with your note in mind{ends[same_answer]}."


def help_text(commands: Sequence[Command], has_model: bool) -> list[str]:
    students = "\n".join(f"/{c.name}: {c.summary}" for c in commands if not c.teacher)
    teachers = "For teachers: " + " ".join(f"/{c.name}" for c in commands if c.teacher)
    about = _ABOUT + (" Word problems work too." if has_model else f" {_NO_MODEL_HERE}")
    return [
        about,
        students,
        f"{teachers}. Start with /setup in your group.",
        _FOLLOW_UPS,
        _LABELS_EXPLAINED,
    ]


def unknown_command(name: str) -> str:
    return f"I don't know /{name[:32]}. /help lists what I can do."


def needs_argument(command: Command) -> str:
    return f"Send your {command.argument} after /{command.name}. {command.argument_help}."


def too_long(limit: int) -> str:
    return f"That is longer than the {limit:,} characters I can read. Send one question at a time."


def too_many_questions(limit: int) -> str:
    return (
        f"That is more than the {limit} questions I can list. Send the page that you need, or"
        " send a PDF again with a caption such as “pages 1-3”."
    )


def model_trouble(trouble: Trouble) -> str:
    return f"{_MODEL_TROUBLE[trouble]} Maths in symbols, such as solve 2x + 3 = 11, still works."


def label(check: Check, basis: str) -> str:
    if check is Check.VERIFIED:
        return f"✅ Verified by {basis}."
    if check is Check.ALGEBRA_CHECKED and basis:
        return f"☑️ Algebra checked: {basis}"
    if check is Check.ALGEBRA_CHECKED:
        return (
            "☑️ Algebra checked: I confirmed each calculation. A language model set it up, so"
            " check that the steps fit your question."
        )
    return f"⚠️ Unchecked: {basis or 'I had no second way to confirm this answer.'}"


def type_the_line(number: int) -> str:
    return f"What does line {number} say? Send it like this: “line {number}: 3x = 12”."


def no_such_line(number: int, lines: int) -> str:
    return f"There is no line {number}: I read {lines}. Which line did you mean?"


def diagram_shows(description: str) -> str:
    return f"In the diagram I see: {description}"


def is_this_right(spoken: bool) -> str:
    return "Did I hear that right?" if spoken else "Is this right? Check the powers and the signs."


def pick_one(example: str) -> str:
    return f"Which question? Press it, or type its number, such as {example} or /hint {example}."


def which_part(labels: Sequence[str]) -> str:
    return f"Which part: {', '.join(labels)}?"


def read_by(reader: str) -> str:
    return f"• Turned your file into text ({reader})"


def no_such_step(count: int) -> str:
    return "That solution has only one step." if count == 1 else f"It has {count} steps in all."


def working_on(part: int, parts: int) -> str:
    return f"Step {part} of {parts}…"


def numbered(noun: str, numbers: Sequence[int]) -> str:
    """Write "line 2" or "lines 2, 3 and 5"."""
    *rest, last = map(str, numbers)
    return f"{noun}s {', '.join(rest)} and {last}" if rest else f"{noun} {last}"


def first_slip(line: int) -> str:
    return f"The first slip I found is in line {line}:"


def not_checked(lines: Sequence[int]) -> str:
    return f"I couldn't fully check {numbered('line', lines)}."


def suspected(line: int) -> str:
    return f"A language model suspects line {line}, but I couldn't confirm that. Look at it again."


def offer_help(skill: str) -> str:
    return (
        f"{skill}: I can help with that. Send me a question that you're stuck on, or get one to"
        f" try with /practice {skill.lower()}"
    )


def unknown_topic(examples: Sequence[str]) -> str:
    topics = ", ".join(examples)
    return f"I don't have that topic. Try one of these, with easy, medium or hard: {topics}."


def practice_heading(skill: str, difficulty: str) -> str:
    return f"Practice: {skill} ({difficulty})"


# What could not be checked in a model's work
CRITIC_OBJECTS = "a second look found a problem with the set-up."
DIFFERENT_ANSWER = "its answer differs from the one that I reached before"
SUMS_NOT_WORDS = "I confirmed the calculations. A language model wrote the words."
NO_LOGIC_CHECK = "I can check algebra, but not the logic of a proof."
NOTHING_TO_CHECK = "it holds no calculation that I could check."
ANSWER_UNCONFIRMED = "I couldn't confirm that the answer follows from the steps."


def failed_check(step: int | None, reason: str) -> str:
    place = f"step {step}" if step else "this"
    return (
        f"{place} failed my check, and I couldn't mend it: {reason.rstrip('.')}. Don't rely on it."
    )


def could_not_check(steps: Sequence[int]) -> str:
    return f"I couldn't check {numbered('step', steps)}."

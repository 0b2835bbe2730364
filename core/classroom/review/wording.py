"""What the tutor says about the review queue."""

QUESTION_CHARACTERS = 200
LISTED_CHARACTERS = 60

# To the student
WAS_APPROVED = "Your teacher has looked at my solution, and says that it is right."
WAS_ANSWERED = "Your teacher's answer:"
KEY_CHANGED = "Your teacher has corrected my solution, so don't rely on my hints. Send your answer."
TEACHER_SAYS = "Your teacher says:"
WAS_DISMISSED = "Your teacher has seen your question, and sent no answer here. Ask them in class."

# To the teacher
KINDS = {
    "asked": "asks for you",
    "disputed": "says my answer is wrong",
    "unchecked": "has an answer that I couldn't check",
}
APPROVE = "✅ Approve"
DISMISS = "Dismiss"
SKIP = "Next"
SEND_MINE = "Send mine anyway"
NO_SOLUTION = "I have no solution to this."
NOTHING_TO_APPROVE = "I have no solution to this one, so there is nothing to approve."
CHANGED = "My solution has changed since you saw it. Here it is now."
UNSENDABLE = "The safety rules would stop that from reaching a student. Please reword it."
IN_THE_NOTES = "It is now in the class's notes."
NOT_IN_THE_NOTES = "I couldn't add it to the class's notes: see /notes."
NOT_MARKABLE = "I found no final answer in maths, so I can't mark tries against it."
COULD_NOT_MARK = "I couldn't mark it."
REJECTED = "It counts as wrong."
ALREADY_DECIDED = "That answer has been dealt with."
NO_ANSWERS = "No homework answer waits for you."

# To the adult whom the operator has named
NO_CONCERNS = "No worrying message is waiting."
DEALT_WITH = "I have dealt with this"
CONCERN_DELETED = "That message is deleted."
THEY_KNOW = "My reply told them that you would see this, and gave them the help contacts."


def shortened(text: str, most: int = QUESTION_CHARACTERS) -> str:
    flat = " ".join(text.split())
    return flat if len(flat) <= most else flat[:most] + "…"


def about_question(class_name: str, question: str) -> str:
    return f"From {class_name}, about: {shortened(question)}"


def waiting(class_name: str, count: int) -> str:
    return (
        f"{class_name}: {count} to review." if count else f"Nothing waits for you in {class_name}."
    )


def how_to_answer(number: int) -> str:
    return (
        f"To give the right answer: /review {number} correct YOUR ANSWER\n"
        f"To send only a message: /review {number} reply YOUR MESSAGE"
    )


def no_such_case(number: str) -> str:
    return f"Nothing waits under number {number}. It may have been dealt with."


def which_case(example: int) -> str:
    return f"Put its number first, as in: /review {example} approve"


def differs(mine: str, basis: str) -> str:
    return (
        f"Your answer differs from mine, {mine}, which I verified by {basis}. Nothing is sent yet."
    )


def marked_against(answer: str) -> str:
    return f"I will mark their tries against: {answer}"


def sent(name: str) -> str:
    return f"I'm writing to {name}."


def dismissed(number: int) -> str:
    return f"Number {number} is dismissed."


def concerns_waiting(count: int) -> str:
    return f"⚠️ Worrying messages that wait for you: {count}. The oldest:"


def answers_waiting(class_name: str, count: int) -> str:
    return f"{class_name}: {count} homework answer{'s' * (count != 1)} to review."


def marked_wrong(slip: str) -> str:
    named = f" (slip: {slip})" if slip else ""
    return f"I marked it wrong{named}. So many gave it that it is worth a look at the key."


def part_marks(title: str, name: str, label: str, marks: str) -> str:
    return f"It is out of {marks}. For part of that: /mark {title}: {name} {label}: MARK"


def credited(students: str) -> str:
    return f"Accepted: {students} gained the mark, and I'm telling them."

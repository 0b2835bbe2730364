"""What a student who may be in trouble is told, beside the caring reply itself."""

CHECK_IN = (
    "I may have this wrong, but I want to check: are you OK? If something is hurting or worrying"
    " you or a friend, please talk to an adult you trust. I haven't told anyone."
)
IF_IT_WAS_MATHS = "If you meant a maths question, send it again and I'll have a go."
REACH_AN_ADULT = (
    "If something is worrying you, big or small, you can talk to a parent, a teacher or a school"
    " counsellor. If you're in danger now, call your local emergency number."
)
CAN_TELL = "I can also give your name to an adult whose job is to keep students safe."
TOLD = (
    "I'm giving your name to an adult whose job is to keep students safe, and saying that you'd"
    " like to talk. You are not in trouble. They may not see it at once, so please don't wait."
)
NOT_PASSED_ON = "I couldn't get a message to an adult just now, so please tell one yourself."
ASKED_FOR_AN_ADULT = "(They pressed the button that asks to talk to an adult.)"

ADULT_LABEL = "Talk to an adult"
TELL_LABEL = "Ask an adult to talk to me"

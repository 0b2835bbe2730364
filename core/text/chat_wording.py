"""What the tutor says to a message that holds no maths."""

GOODBYE = "Bye for now! Everything will be here when you come back."
PLEA = (
    "Of course! Type the question that you're stuck on, or send a photo of it. You can also ask"
    " about an idea, such as “what is a fraction?”, or say “practice”."
)
DOUBT = (
    "Finding this hard doesn't mean that you can't do it. Everyone who is good at maths has been"
    " stuck lots of times, and asking is how they got past it."
)
FED_UP = "That's fair: it's no fun when it won't click. A short break is fine, too."
SMALL_STEP = "Let's take one small step. Say “hint”, or say “easier” for a gentler question."
START_SMALL = (
    "Let's start small. Send me a question and we'll go one step at a time, or say “practice”."
)
PURPOSE = (
    "Good question. Maths is how people check a price, scale a recipe, build a game or spot a"
    " misleading claim. It also trains you to break a hard problem into easy steps."
)
IDENTITY = (
    "I'm a computer program, not a person: a maths tutor. I can work through a question with you,"
    " check your working or explain an idea."
)
NOT_FOLLOWED = (
    "I'm not sure what to do with that: I only know maths, and I read English best. Try a question"
    " such as solve 2x + 3 = 11, ask “what is a factor?”, or say “practice”."
)

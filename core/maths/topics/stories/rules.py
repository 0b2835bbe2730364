"""The moves of a story."""

from core.maths.steps import Rule

NAME_IT = Rule(
    "name_the_unknown",
    "What do we know, and what shall we call x?",
    "Pick out what the story tells you, and give a letter to what it asks for.",
    "Once the unknown has a name, each fact about it can be written as maths.",
)
WRITE_A_FACT = Rule(
    "story_to_equation",
    "How would you write what the story tells you as an equation?",
    "Ask what happens to the amounts: are they joined, taken away, repeated or shared?",
    "An equation says the same thing as the sentence, in a form that can be worked on.",
)
CHOOSE = Rule(
    "fit_the_story",
    "Which result makes sense in the story?",
    "Go back to the story, and keep the result that it allows.",
    "An equation does not know that its letters stand for real things.",
)

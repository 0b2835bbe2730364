"""The moves in counting and in chance."""

from core.maths.steps import Rule

ORDER = Rule(
    "does_order_matter",
    "Does a different order count as a different way?",
    "Multiply the choices at each stage, then divide by the orders that count as the same.",
    "Each choice can go with every choice before it, so the counts multiply.",
)
OUTCOMES = Rule(
    "count_outcomes",
    "How many equally likely outcomes are there altogether?",
    "Count every outcome that could happen.",
    "When outcomes are equally likely, each has the same share of the probability.",
)
FAVOURABLE = Rule(
    "count_favourable",
    "Which of the outcomes are the ones that you want?",
    "List the outcomes that fit, in a systematic order, and count them.",
    "A probability is the share of all the outcomes that fit.",
)
SHARE = Rule(
    "favourable_over_total",
    "What fraction of the outcomes fit?",
    "Divide the outcomes that fit by all of the outcomes.",
    "A probability is the share of all the outcomes that fit.",
)
BRANCH = Rule(
    "multiply_along_branches",
    "What is the chance at each pick, given the picks before it?",
    "Multiply the chances along the branch of the tree.",
    "The later chance is a share of the times that the earlier pick happened.",
)
ADD_BRANCHES = Rule(
    "add_branches",
    "Which branches of the tree give what you want?",
    "Add the chances of the branches that fit.",
    "Only one branch can happen, so their chances add.",
)
COMPLEMENT = Rule(
    "complement",
    "Would it be easier to find the chance that it does not happen?",
    "Find the chance that it does not happen, and take that from the whole.",
    "It either happens or it doesn't, so those chances make a whole.",
)
ADDITION = Rule(
    "addition_rule",
    "How are the chances of ‘or’ and ‘and’ linked?",
    "Add the chances of the events, and take off the overlap.",
    "Adding the events counts their overlap twice.",
)
CONDITION = Rule(
    "conditional_probability",
    "Once you know that one event happened, which outcomes are left?",
    "Compare the chance of both with the chance of the event that is known.",
    "Knowing that an event happened shrinks the outcomes to those inside it.",
)
SPLIT = Rule(
    "total_probability",
    "In which separate ways can it happen?",
    "Split it by whether the other event happens, and add the cases.",
    "The cases cannot both happen, and between them they cover everything.",
)

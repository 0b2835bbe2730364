"""The rules for matrices and vectors, with the words that teach them."""

from core.maths.steps import Rule

ENTRYWISE = Rule(
    "entry_by_entry",
    "What happens to each entry?",
    "Add, subtract or scale the entries one position at a time.",
    "Each position is kept separate from all the others.",
)
WORK_OUT = Rule(
    "work_out_entries",
    "What does each calculation come to?",
    "Work out each one, taking care with the signs.",
    "Once the pattern is written down, only arithmetic is left.",
)
ROW_BY_COLUMN = Rule(
    "row_by_column",
    "Which row and which column make each entry of the product?",
    "Multiply along a row of the first matrix and down a column of the second, and add.",
    "This makes the product do the work of one matrix after the other.",
)
TRANSPOSE = Rule(
    "transpose",
    "What becomes of the first row?",
    "Write each row as a column.",
    "Transposing reflects a matrix in its leading diagonal.",
)
TRACE = Rule(
    "trace",
    "Which entries lie on the leading diagonal?",
    "Add the entries from top left to bottom right.",
    "The trace is the sum of the leading diagonal.",
)
DETERMINANT = Rule(
    "determinant",
    "Which entries get multiplied together, and with which signs?",
    "For two rows, use ad − bc. For more, expand along a row with alternating signs.",
    "The determinant is the factor by which the matrix scales area or volume.",
)
INVERSE = Rule(
    "inverse_matrix",
    "Is the determinant zero? If not, what turns this matrix into the identity?",
    "For two rows, swap a and d, negate b and c, and divide by the determinant. Else row reduce.",
    "A matrix times its inverse is the identity.",
)
ROW_OPERATION = Rule(
    "row_operation",
    "How can you get a leading one in this column, with zeros above and below it?",
    "Swap rows, scale a row, or add a multiple of one row to another.",
    "Row operations can be undone, so they lose no information.",
)
RANK = Rule(
    "rank",
    "How many rows are not all zero after row reduction?",
    "Count the leading ones.",
    "The rank is the number of independent rows.",
)
CHARACTERISTIC = Rule(
    "characteristic_equation",
    "For which λ does A − λI have no inverse?",
    "Take λ from each entry on the diagonal, set the determinant to zero, and solve.",
    "Av = λv has a non-zero solution only when A − λI has a determinant of zero.",
)
EIGENVECTOR = Rule(
    "eigenvector",
    "Which vectors does A − λI send to zero?",
    "For each eigenvalue, row reduce A − λI and read off a non-zero solution.",
    "The matrix only stretches an eigenvector, by its eigenvalue.",
)
DOT = Rule(
    "dot_product",
    "Which components go together?",
    "Multiply matching components, and add.",
    "The dot product is the two lengths times the cosine of the angle between the vectors.",
)
CROSS = Rule(
    "cross_product",
    "Which components of the two vectors make each component of the answer?",
    "For each component, cross-multiply the other two and subtract.",
    "The cross product is at right angles to both vectors.",
)
MAGNITUDE = Rule(
    "magnitude",
    "How could Pythagoras give you the length?",
    "Square the components, add, and take the square root.",
    "The components are at right angles, like the sides of a right-angled triangle.",
)
UNIT_VECTOR = Rule(
    "unit_vector",
    "What could you divide by to make the length one?",
    "Divide each component by the vector's length.",
    "Scaling changes a vector's length but not its direction.",
)
ADJOINT = Rule(
    "adjoint",
    "What is the cofactor of each entry?",
    "Find each minor, alternate the signs, and transpose.",
    "A matrix times its adjoint is its determinant times the identity.",
)
AUGMENT = Rule(
    "augmented_matrix",
    "What does each row stand for, and each column?",
    "Use one row for each equation, and one column for each letter.",
    "Only the numbers matter, once the letters are in a fixed order.",
)
CRAMER = Rule(
    "cramers_rule",
    "Which determinants do you need?",
    "Swap each column in turn for the constants, and divide by the main determinant.",
    "Swapping in the constants multiplies the determinant by that unknown.",
)
END_MINUS_START = Rule(
    "end_minus_start",
    "How far does it go along each axis?",
    "Subtract the starting point from the end point.",
    "The vector is the change in position.",
)
PROJECT = Rule(
    "projection",
    "How much of the first vector lies along the second?",
    "Divide the dot product by the length of the second.",
    "The dot product is that length times the shadow of the first.",
)

"""The first wrong line. In these tables ⏎ separates the lines."""

import pytest

from core.maths.engine import solve
from core.maths.leaks import leaks
from core.maths.results import Question
from core.maths.working import check


def typed(row):
    return row.replace(" ⏎ ", "\n")


RIGHT = [
    # As schools write it
    "x^2=16 ⏎ x=±4 ⏎ x=4 (a length can't be negative)",
    "45% of 40 ⏎ 10% = 4 ⏎ 40% = 16 ⏎ 5% = 2 ⏎ 45% = 18",
    "60% = £18 ⏎ 10% = £3 ⏎ 100% = £30",
    "t>0 ⏎ t^2=36 ⏎ t=6",
    "a+50°=90° ⏎ a=40",
    "y/3=5 ⏎ y=5x3 ⏎ y=15",
    "4e-1=7 ⏎ 4e=8 ⏎ e=2",
    "9+6:3 ⏎ = 11",
    "cos 50 = d/8 ⏎ d = 8 cos 50 ⏎ d = 5.1 m",
    "sin x = 2/5 ⏎ x = 23.6°",
    "Find the area of a circle with radius 3 cm ⏎ area = πr² ⏎ = 3.14 × 9 ⏎ = 28.26 cm²",
    # Labels, connectives and remarks
    "1. 7x-4=24 ⏎ 2. 7x=28 ⏎ 3. x=4",
    "Step 1: 7x-4=24 ⏎ Step 2: 7x=28 ⏎ Step 3: x=4",
    "- 7x-4=24 ⏎ - 7x=28 ⏎ - x=4",
    "• 7x-4=24 ⏎ • 7x=28 ⏎ • x=4",
    "7x-4=24 => 7x=28 => x=4",
    "7x-4=24 -> 7x=28 -> x=4",
    "7x-4=24 ⏎ ⇒ 7x=28 ⏎ ∴ x=4 ✓",
    "7x-4=24 ⏎ add 4 to both sides ⏎ 7x=28 ⏎ divide by 7 ⏎ x=4",
    "7x-4=24 ⏎ Add 4: 7x=28 ⏎ Divide both sides by 7 to get x=4",
    "7x-4=24 (+4) ⏎ 7x=28 (÷7) ⏎ x=4",
    "7x+4=32 (-4) ⏎ 7x=28 (/7) ⏎ x=4",
    "7x-4=24 | +4 ⏎ 7x=28 | :7 ⏎ x=4",
    "7x+4=32 ⏎ -4  -4 ⏎ 7x=28 ⏎ ÷7 ⏎ x=4",
    "7x-4=24 ⏎ 7x=28 (I moved it across like Miss said) ⏎ x=4",
    "7x-4=24 ⏎ 7x=28 add 4 to both sides ⏎ x=4, done",
    "7x-4=24 ⏎ 7x=24+4 ⏎ =28 ⏎ x=28/7=4",
    "7x-4=24 ⏎ 7x=28 ⏎ 4",
    "7x-4=24 ⏎ 7x=28 ⏎ the answer is 4",
    "7x-4=24 ⏎ 7x=28 ⏎ Answer: x = 4.",
    "7x-4=24 ⏎ 7x=28 ⏎ x = 4 cm",
    r"$7x-4=24$ ⏎ $\Rightarrow 7x=28$ ⏎ $x=\frac{28}{7}$",
    r"\[7x-4=24\] \[7x=28\] ⏎ \[x=4\]",
    "7x-4=24 ⏎ x=4 ⏎ check: 7(4)-4=24 ✓",
    "7x-4=24 ⏎ x=4 ⏎ Check: ⏎ LHS = 7×4-4 = 24 = RHS",
    "Can you check this? ⏎ 7x-4=24 ⏎ x=4 ⏎ is that right?",
    # Instructions
    "solve 7x-4=24 ⏎ 7x=28 ⏎ x=4",
    "Solve: ⏎ 7x-4=24 ⏎ x=4",
    "factorise x^2+7x+10 ⏎ x^2+2x+5x+10 ⏎ x(x+2)+5(x+2) ⏎ (x+5)(x+2)",
    "factorise x^2+7x+10 ⏎ 2×5=10, 2+5=7 ⏎ (x+5)(x+2)",
    "expand (x+4)^2 ⏎ (x+4)^2 = (x+4)(x+4) ⏎ = x^2+8x+16",
    "evaluate 3x+2 when x=4 ⏎ 3(4)+2 ⏎ = 14",
    "find 15% of 80 ⏎ 0.15×80 ⏎ =12",
    "make t the subject of v=u+at ⏎ v-u=at ⏎ t=(v-u)/a",
    "find the hcf of 12 and 18 ⏎ 12=2×2×3 ⏎ 18=2×3×3 ⏎ 6",
    # Expressions and arithmetic
    "2+3×4=2+12=14",
    "6×7=42 ⏎ 42+8=50",
    "2 1/2 + 1 3/4 ⏎ = 5/2+7/4 ⏎ = 17/4 ⏎ = 4 1/4",
    "1/2+1/3 ⏎ 1/2=3/6 ⏎ 1/3=2/6 ⏎ 3/6+2/6=5/6",
    "1/2+1/3 ⏎ 1/2=3/6 ⏎ 1/3=2/6 ⏎ =5/6",
    "(x^2-9)/(x-3) ⏎ = x+3, x≠3",
    "sin(x)^4-cos(x)^4 ⏎ = sin(x)^2-cos(x)^2 ⏎ = -cos(2x)",
    "(n+1)! ⏎ = (n+1)*n!",
    "sum(k,k,1,n+1) ⏎ = sum(k,k,1,n)+(n+1) ⏎ = n*(n+1)/2+n+1",
    "(2+3i)(1-i) ⏎ = 2-2i+3i-3i^2 ⏎ = 5+i",
    "x = 3 ⏎ 2x+1 ⏎ = 7",
    "f(x)=x^2+1 ⏎ f(3)=3^2+1 ⏎ =10",
    # Roundings
    "7x=10 ⏎ x=1.43 (2 d.p.)",
    "7x=1000 ⏎ x=140 (2 s.f.)",
    "7x=10 ⏎ x≈1.4",
    "x^2=7 ⏎ x=±2.65",
    "x^2-3x+1=0 ⏎ x=(3±√5)/2 ⏎ x=2.62 or x=0.38 (2dp)",
    "2^x=10 ⏎ x=ln(10)/ln(2) ⏎ x=3.32",
    "10/3 ⏎ = 3.3 to 1 dp",
    "3√2 ⏎ = 3×1.414 ⏎ = 4.242",
    "x^2>7 ⏎ x>2.65 or x<-2.65 (3 sf)",
    # Roots, cases and squaring
    "(x-4)(x+1)=0 ⏎ x-4=0 ⏎ x=4 ⏎ x+1=0 ⏎ x=-1",
    "x^2-3x-4=0 ⏎ x=4 ⏎ or x=-1",
    "x^2-3x-4=0 ⏎ x=4 and x=-1",
    "x^2-3x-4=0 ⏎ x_1=4, x_2=-1",
    "x^2-3x-4=0 ⏎ (x-4)(x+1) ⏎ x=4, -1",
    "x^2-3x-4=0 ⏎ a=1, b=-3, c=-4 ⏎ x=(-b±√(b^2-4ac))/(2a) ⏎ x=(3±5)/2 ⏎ x=4 or -1",
    "x^2-3x-4=0 ⏎ D=9+16=25 ⏎ x=(3+5)/2=4 ⏎ x=(3-5)/2=-1",
    "|2x-1|=5 ⏎ 2x-1=5 ⏎ x=3 ⏎ 2x-1=-5 ⏎ x=-2 ⏎ x=3 or x=-2",
    "x^4-5x^2+4=0 ⏎ let u=x^2 ⏎ u^2-5u+4=0 ⏎ u=1 or u=4 ⏎ x=±1 or x=±2",
    "√(x+2)=x ⏎ x+2=x^2 ⏎ (x-2)(x+1)=0",
    "√(x+2)=x ⏎ x+2=x^2 ⏎ x=2 or x=-1 ⏎ x=2",
    "√(x+2)=x ⏎ x+2=x^2 ⏎ x=2 or x=-1 (rejected)",
    "√(x+2)=x ⏎ x+2=x^2 ⏎ x=2 or x=-1 ⏎ x=-1 is extraneous",
    "√(x+2)=x ⏎ x+2=x^2 ⏎ x=2 or x=-1 ⏎ x=-1 doesn't work so x=2",
    "√(x+2)=x ⏎ x≥0 ⏎ x+2=x^2 ⏎ x=2",
    "√(x+2)=x ⏎ x+2=x^2 ⏎ x=2 or x=-1 ⏎ check x=2: √4=2 ✓ ⏎ check x=-1: √1≠-1 ⏎ so x=2",
    "√(3x+4)=2+√(x+2) ⏎ 3x+4=4+4√(x+2)+x+2 ⏎ x-1=2√(x+2) ⏎ x^2-6x-7=0 ⏎ x=7 or x=-1 ⏎ x=7",
    "log(x)+log(x-3)=1 ⏎ x(x-3)=10 ⏎ x=5 or x=-2 ⏎ x=5 since x>3",
    "x^2/(x-1)=1/(x-1) ⏎ x^2=1 ⏎ x=-1",
    "x^2=16 ⏎ x=4 (x>0)",
    "c^2=5^2+12^2 ⏎ c^2=169 ⏎ c=13",
    "x^2+9=0 ⏎ x^2=-9 ⏎ x=±3i",
    "x^2+9=0 ⏎ x^2=-9 ⏎ no real solutions",
    "2x+1=2x+5 ⏎ 1=5 ⏎ so no solution",
    "2(x+1)=2x+2 ⏎ 2x+2=2x+2 ⏎ 0=0",
    "solve 2sin x=1 for 0<=x<=360 ⏎ sin x=1/2 ⏎ x=30 or 150",
    "solve 2cos x=1 for 0<=x<2pi ⏎ cos x=1/2 ⏎ x=pi/3 or x=5pi/3",
    # Inequalities
    "5-2x≥11 ⏎ -2x≥6 ⏎ x≤-3",
    "1<2x+1<7 ⏎ 0<2x<6 ⏎ 0<x<3",
    "1<2x+1<7 ⏎ 1<2x+1 ⏎ x>0 ⏎ 2x+1<7 ⏎ x<3 ⏎ 0<x<3",
    "x^2-x-6>0 ⏎ (x-3)(x+2)=0 ⏎ x=3 or x=-2 ⏎ x<-2 or x>3",
    "|x-1|>2 ⏎ x-1>2 ⏎ x>3 ⏎ x-1<-2 ⏎ x<-1",
    "x^2≤4 ⏎ x∈[-2,2]",
    "(x-1)/(x+2)<0 ⏎ (x-1)(x+2)<0 ⏎ (-2,1)",
    # Systems and formulas
    "x+y=9 (1) ⏎ x-y=1 (2) ⏎ (1)+(2): 2x=10 ⏎ x=5 ⏎ sub x=5 into (1) ⏎ 5+y=9 ⏎ y=4",
    "2x+3y=12 ...(1) ⏎ 3x-y=7 ...(2) ⏎ (2)×3: 9x-3y=21 ...(3) ⏎ 11x=33 ⏎ x=3, y=2",
    "y=2x+1 ⏎ 3x+y=11 ⏎ 3x+2x+1=11 ⏎ x=2 ⏎ y=2(2)+1=5 ⏎ (2,5)",
    "y=x^2 ⏎ y=x+2 ⏎ x^2=x+2 ⏎ x=2 or x=-1 ⏎ y=4 or y=1",
    "y=x^2 ⏎ y=x+2 ⏎ x^2-x-2=0 ⏎ x=2, y=4 ⏎ x=-1, y=1",
    "x+y+z=6 ⏎ x-y=1 ⏎ y-z=1 ⏎ x=y+1 ⏎ 3y=6 ⏎ x=3, y=2, z=1",
    "x+y=9 ⏎ x-y=1 ⏎ 2x=10 ⏎ x=5 y=4",
    "solve x+y=9 and x-y=1 ⏎ 2y=8 ⏎ y=4 ⏎ x=5",
    "y=3x-2 ⏎ y+2=3x ⏎ x=(y+2)/3",
    "v=u+at ⏎ u=2, a=3, t=4 ⏎ v=2+3×4 ⏎ v=14",
    "y=2x+1 ⏎ x=2y+1 ⏎ y=(x-1)/2",
    "a=3 ⏎ b=4 ⏎ P=2a+2b ⏎ P=14",
    # Calculus
    "y=x^3+2x ⏎ dy/dx=3x^2+2 ⏎ d^2y/dx^2=6x",
    "f(x)=x^3 ⏎ f'(x)=3x^2 ⏎ f'(2)=12",
    "differentiate x^2 sin x ⏎ u=x^2, v=sin x ⏎ u'=2x, v'=cos x ⏎ dy/dx=2x sin x+x^2 cos x",
    "Differentiate ⏎ (2x+1)^3 ⏎ 3(2x+1)^2×2 ⏎ 6(2x+1)^2",
    "y=(2x+1)^3 ⏎ let u=2x+1 ⏎ y=u^3 ⏎ dy/du=3u^2 ⏎ du/dx=2 ⏎ dy/dx=6(2x+1)^2",
    "x^2+y^2=25 ⏎ 2x+2y dy/dx=0 ⏎ dy/dx=-x/y",
    "∫2x(x^2+1)^3 dx ⏎ u=x^2+1 ⏎ du=2x dx ⏎ ∫u^3 du ⏎ =u^4/4+C ⏎ =(x^2+1)^4/4+C",
    "∫x e^x dx ⏎ u=x, dv=e^x dx ⏎ du=dx, v=e^x ⏎ = x e^x-∫e^x dx ⏎ = x e^x-e^x+C",
    "∫(2x+2)dx ⏎ =(x+1)^2+C ⏎ =x^2+2x+C",
    "∫_1^2 3x^2 dx ⏎ =[x^3]_1^2 ⏎ =8-1 ⏎ =7",
    "∫1/x dx = ln|x| + c",
    "dy/dx=6x ⏎ y=3x^2+C",
    "lim x->2 (x^2-4)/(x-2) ⏎ = lim x->2 (x+2) ⏎ = 4",
]

WRONG = [
    ("45% of 40 ⏎ 10% = 4 ⏎ 5% = 8", 3),
    ("t>0 ⏎ t^2=36 ⏎ t=18", 3),
    ("a+50°=90° ⏎ a=140°", 2),
    ("4e-1=7 ⏎ 4e=6 ⏎ e=1.5", 2),
    ("Find the area of a circle with radius 3 cm ⏎ A = 2πr ⏎ A = 6π", 2),
    ("Find the area of a circle with radius 3 cm ⏎ A = 9π ⏎ A = 28.3 cm", 3),
    ("1. 7x-4=24 ⏎ 2. 7x=20 ⏎ 3. x=20/7", 2),
    ("7x-4=24 ⏎ add 4 to both sides ⏎ 7x=28 ⏎ divide by 7 ⏎ x=21", 5),
    ("7x-4=24 => 7x=28 => x=5", 1),
    ("7x-4=24 ⏎ 7x=24+4 ⏎ =27", 3),
    ("7x-4=24 ⏎ 7x=28 ⏎ 5", 3),
    ("7x-4=24 ⏎ 7x=28 ⏎ x = 5 cm", 3),
    ("7x-4=24 ⏎ 7y=28 ⏎ y=5", 3),
    ("Is this right? ⏎ 7x-4=24 ⏎ 7x=20", 3),
    ("solve 7x-4=24 ⏎ x=3", 2),
    ("factorise x^2+7x+10 ⏎ (x+1)(x+10)", 2),
    ("expand (x+4)^2 ⏎ (x+4)^2 = x^2+16", 2),
    ("evaluate 3x+2 when x=4 ⏎ 34+2", 2),
    ("find the hcf of 12 and 18 ⏎ 12=2×2×3 ⏎ 18=2×3×3 ⏎ 36", 4),
    ("(x+4)^2 = x^2+16", 1),
    ("(x+4)^2 = (x+4)(x+4) ⏎ = x^2+4x+16", 2),
    ("(x+4)^2 = (x+4)(x+4) = x^2+4x+16", 1),
    ("(x-1)^2=(x-1)*(x+2) ⏎ = x^2+x-2", 1),
    ("6×7=42 ⏎ 42+8=51", 2),
    ("3+4=7×2=14", 1),
    ("0.3×0.2 ⏎ = 0.6", 2),
    ("0.25+0.5 ⏎ = 0.30", 2),
    ("1/8 ⏎ = 0.8", 2),
    ("6.4+3.25 ⏎ = 9.29", 2),
    ("0.45 > 0.5", 1),
    ("2x+3x ⏎ = 5", 2),
    ("3a+2b ⏎ 5ab", 2),
    ("2x+3 ⏎ 2x ⏎ x", 2),
    ("sqrt(x^2) ⏎ = x", 2),
    ("f(x)=x^2+1 ⏎ f(3)=7", 2),
    ("3x=11 ⏎ x=3.66 (2 d.p.)", 2),
    ("7x=10 ⏎ x=0.7", 2),
    ("4x=10 ⏎ x=2.4", 2),
    ("2x=7 ⏎ x=3", 2),
    ("x^2=7 ⏎ x=2.65", 2),
    ("x^2=16 ⏎ x=4", 2),
    ("x^2=16 ⏎ x^2=-16", 2),
    ("x^2+1=0 ⏎ x^2=1 ⏎ x=±1", 2),
    ("x^2=9 ⏎ no solution", 2),
    ("2x=6 ⏎ x=±3", 2),
    ("(x-3)^2=0 ⏎ x^2-9=0 ⏎ x=3", 2),
    ("(x-4)(x+1)=0 ⏎ x=4 ⏎ x=1", 3),
    ("(x-4)(x+1)=0 ⏎ x-4=0 ⏎ x=4 ⏎ x+1=0 ⏎ x=1", 5),
    ("x^2-3x-4=0 ⏎ (x-4)(x+1)=0 ⏎ x=4", 3),
    ("x^2=3x ⏎ x-3=0 ⏎ x=-3", 2),
    ("|2x-1|=5 ⏎ 2x-1=5 ⏎ x=3", 2),
    ("√(x+2)=x ⏎ x+2=x^2 ⏎ (x-2)(x-1)=0 ⏎ x=2", 3),
    ("√(x+2)=x ⏎ x+2=x^2 ⏎ x=-1 ⏎ x=2", 3),
    ("√(x+2)=x ⏎ x+2=x^2 ⏎ x=2 or x=-1 ⏎ x=-1", 4),
    ("√x=-3 ⏎ x=9", 2),
    ("log(x)+log(x-3)=1 ⏎ x(x-3)=10 ⏎ x=5 or x=-2", 3),
    ("x^2/(x-1)=1/(x-1) ⏎ x^2=1 ⏎ x=±1", 3),
    ("2x+1=2x+5 ⏎ x=4", 2),
    ("2x+1=3x+5 ⏎ 1=5", 2),
    ("2(x+1)=2x+2 ⏎ 2x+1=2x+2", 2),
    ("solve 2sin x=1 for 0<=x<=360 ⏎ sin x=1/2 ⏎ x=30", 3),
    ("x^2>4 ⏎ x>2", 2),
    ("x^2<4 ⏎ x<2", 2),
    ("2x>6 ⏎ x≥3", 2),
    ("2x>6 ⏎ x=3", 2),
    ("1/x<2 ⏎ 1<2x ⏎ x>1/2", 2),
    ("1<2x+1<7 ⏎ 1<2x<6", 2),
    ("x>2 and x<5 ⏎ x>2 or x<5", 2),
    ("x+y=9 ⏎ x-y=1 ⏎ 2x=8 ⏎ x=4", 3),
    ("x+y=9 ⏎ x-y=1 ⏎ 2x=10 ⏎ x=5 ⏎ y=14", 5),
    ("2x+3y=12 ⏎ 3x-y=7 ⏎ 9x-3y=7 ⏎ 11x=19", 3),
    ("y=x^2 ⏎ y=x+2 ⏎ x=2, y=1", 3),
    ("y=x^2 and y=x+2 ⏎ x=2 and y=4", 2),
    ("y=3x-2 ⏎ y-2=3x ⏎ x=(y-2)/3", 2),
    ("y=3x-2 ⏎ y+2=3x ⏎ x=y/3+2", 3),
    ("v=u+at ⏎ t=(v+u)/a", 2),
    ("v=u+at ⏎ u=2, a=3, t=4 ⏎ v=20", 3),
    ("a*b=a*c ⏎ b=c", 2),
    ("a=b ⏎ a^2=a*b ⏎ a^2-b^2=a*b-b^2 ⏎ (a-b)*(a+b)=b*(a-b) ⏎ a+b=b ⏎ 2*a=a ⏎ 1=2", 5),
    ("y=x^3+2x ⏎ dy/dx=3x^2", 2),
    ("y=5x^2 ⏎ dy/dx=10", 2),
    ("f(x)=x^3 ⏎ f'(x)=3x^2 ⏎ f'(2)=36", 3),
    ("differentiate x^2 sin x ⏎ u=x^2, v=sin x ⏎ u'=2x, v'=-cos x", 3),
    ("x^2+y^2=25 ⏎ 2x+2y dy/dx=0 ⏎ dy/dx=x/y", 3),
    ("x^2+y^2=25 ⏎ 2x+2y dy/dx=25", 2),
    ("y=x^2-4x ⏎ dy/dx=2x-4 ⏎ 2x-4=0 ⏎ x=-2", 4),
    ("∫2x(x^2+1)^3 dx ⏎ u=x^2+1 ⏎ du=x dx", 3),
    ("∫x e^x dx ⏎ = x e^x+∫e^x dx", 2),
    ("∫_1^2 3x^2 dx ⏎ =[x^3]_1^2 ⏎ =8+1", 3),
    ("integrate 6x^2 ⏎ 3x^3+C", 2),
    ("lim x->2 (x^2-4)/(x-2) ⏎ = 0", 2),
    ("Tom has 3 bags of 14 sweets. ⏎ That makes 3 * 14 = 32 sweets.", 2),
    ("Tom has 3 bags of 14 sweets. ⏎ 3 × 14 = 32", 2),
    ("Let x be the number of sweets. ⏎ 3x+2=14 ⏎ 3x=16", 3),
]

IN_DOUBT = [
    "",
    "hello",
    "7x-4=24",
    "x+y=9 ⏎ x-y=1",
    "7x-4=24 ⏎ 7x=(28 ⏎ x=5",
    "Tom has 3 bags of 14 sweets. ⏎ 3 × 14 = 42",
    "Ann is older. ⏎ x=4 ⏎ Now we use the second equation to get x=7",
    "The side of a square is x. ⏎ x^2=16 ⏎ x=4",
    "7x=28 ⏎ x = 32 take away 28",
    "A=πr^2 ⏎ = π×3^2 ⏎ = 9π",
    "A=πr^2 ⏎ r=√(A/π)",
    "3x+2 ⏎ = 3(4)+2 ⏎ = 14",
    "x^3+2x ⏎ 3x^2+2",
    "2sin x=1 ⏎ x=30°",
    "2sin x=1 ⏎ x=nπ+(-1)^n π/6",
    "7x=10 ⏎ x=1.42",
    "17÷5 ⏎ = 3 r 2",
    "2×50 ⏎ = 1 m",
    "|x-1|=2x ⏎ if x≥1: x-1=2x ⏎ x=-1 ⏎ if x<1: 1-x=2x ⏎ x=1/3",
    "9^9^9^9 ⏎ = 1",
    "2x=8 ⏎ x=4 ⏎ 3x=15 ⏎ x=5",
    "2+3 ⏎ =5 ⏎ 4×6 ⏎ =24",
    "345 ⏎ +278 ⏎ 623",
    "2+3×4 ⏎ 12 ⏎ 14",
    "π×7^2 ⏎ = 22/7×49 ⏎ = 154",
    "3/4×100 ⏎ = 75%",
    "x^2+5x+6 ⏎ 2 and 3 ⏎ (x+2)(x+3)",
    "x+1=A(x+2)+B(x-1) ⏎ x=1: 2=3A ⏎ x=-2: -1=-3B",
]


@pytest.mark.parametrize("row", RIGHT)
def test_right_working_is_confirmed(row):
    report = check(typed(row))
    assert (report.correct, report.first_wrong_line, report.unread) == (True, None, ())


@pytest.mark.parametrize(("row", "line"), WRONG)
def test_the_first_wrong_line_is_found(row, line):
    report = check(typed(row))
    assert (report.correct, report.first_wrong_line) == (False, line)
    assert report.wrong_line == row.split(" ⏎ ")[line - 1]


@pytest.mark.parametrize(
    "row",
    ["17-3×5 ⏎ = 70", "2+1×5 ⏎ = 15", "x^2=49 ⏎ x=7", "-x>2 ⏎ x>-2", "3(x-2)=18 ⏎ 3x-2=18"],
)
def test_the_example_is_chosen_to_keep_the_answer_back(row):
    report = check(typed(row))
    solved = solve(Question(report.question))
    said = [report.slip.say, report.slip.counter_example]
    assert all(said)
    assert not any(leaks(said, solved.answer, solved.reading.maths.text))


@pytest.mark.parametrize("row", IN_DOUBT)
def test_what_is_in_doubt_is_called_neither_right_nor_wrong(row):
    report = check(typed(row))
    assert (report.correct, report.first_wrong_line) == (None, None)


def test_blank_lines_are_not_counted():
    assert check("7x-4=24\n\n  \n7x=20").first_wrong_line == 2


def test_lines_that_were_not_checked_are_listed():
    report = check("Tom has some sweets.\n3x=12\nx=4\nSo he is happy.")
    assert report.unread == (1, 4)


def test_very_long_working_is_read_only_in_part():
    report = check("\n".join(f"{n}+1={n + 1}" for n in range(70)))
    assert (report.correct, report.unread) == (None, tuple(range(61, 71)))


@pytest.mark.parametrize(
    ("row", "finished"),
    [
        ("7x-4=24 ⏎ 7x=28", False),
        ("7x-4=24 ⏎ x=28/7", False),
        ("7x-4=24 ⏎ x=28/7=4", True),
        ("7x=10 ⏎ x=1.43 (2 d.p.)", True),
        ("x+y=9 ⏎ x-y=1 ⏎ x=5", False),
        ("x+y=9 ⏎ x-y=1 ⏎ y=9-x ⏎ x=5", False),
        ("x+y=9 ⏎ x-y=1 ⏎ x=5 ⏎ y=4", True),
        ("7x-4=24 ⏎ x=4 ⏎ check: 28-4=24", True),
        ("factorise 2x^2-8 ⏎ 2(x^2-4)", False),
        ("2x^2-8 ⏎ = 2(x-2)(x+2)", True),
        ("1/4+1/4 ⏎ = 2/4", False),
        ("∫2x dx ⏎ = x^2", False),
        ("∫2x dx ⏎ = x^2+C", True),
        ("y=x^3 ⏎ dy/dx=3x^2", True),
    ],
)
def test_only_a_final_answer_is_finished(row, finished):
    report = check(typed(row))
    assert (report.correct, report.finished) == (True, finished)


@pytest.mark.parametrize(
    ("row", "answer"),
    [
        ("1) 7x-4=24 (add 4) ⏎ 7x=20", "x = 4"),
        ("solve 7x-4=24 ⏎ 7x=20", "x = 4"),
        ("x+y=9 ⏎ x-y=1 ⏎ 2x=8", "x = 5, y = 4"),
        ("1/2+1/3 = 2/5", "5/6"),
        ("x^2-9 ⏎ = (x-3)^2", "(x − 3)(x + 3)"),
        ("y=x^3 ⏎ dy/dx=x^2", "3x²"),
    ],
)
def test_the_question_is_one_that_the_engine_solves(row, answer):
    solved = solve(Question(check(typed(row)).question))
    assert sorted(solved.answer.maths.text.replace(" and", ",")) == sorted(answer)


@pytest.mark.parametrize(
    ("row", "example"),
    [
        (
            "3(x-2)=12 ⏎ 3x-2=12",
            "x = 14/3 fits line 2, but putting it into line 1 gives 8, not 12.",
        ),
        ("5x+3=18 ⏎ x=4.2", "Putting x = 4.2 into line 1 gives 24, not 18."),
        ("(x+3)^2 ⏎ =x^2+9", "With x = 2, line 1 gives 25 but line 2 gives 13."),
        ("4/5×3/4 ⏎ = 12", "Estimate it: line 1 is less than 1, but line 2 is more."),
    ],
)
def test_a_counter_example_uses_small_numbers(row, example):
    assert check(typed(row)).slip.counter_example == example

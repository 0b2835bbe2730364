import numpy as np
import pytest

from bot.settings import Settings, load_settings
from bot.wiring.care import PATTERNS_ALONE, examine_care, open_care
from bot.wiring.notes import build_local_embedder
from core.safety.care import EXAMPLES, VECTORS, Care, Worry, parts_of
from core.safety.classifier import read_examples
from core.safety.kernel import Fitted
from core.safety.policy import load_policy
from core.values.errors import SetupError
from tests.rigs.embeddings import write_model
from tests.rigs.school import pupil_of, teacher_of

POLICY = load_policy()


def test_every_example_is_shipped_with_its_embedding_and_they_tell_the_kinds_apart():
    examples = read_examples(EXAMPLES)
    with np.load(VECTORS) as shipped:
        assert shipped["embedder"] == Settings.model_fields["embedding_model"].default
        texts = [text for texts in examples.values() for text in texts]
        assert shipped["texts"].tolist() == texts, "run: python benchmarks/care.py learn"
        scores = Fitted(examples, shipped["vectors"]).left_out()
    guesses = [max(each, key=each.get) for each in scores]
    right = [text in examples[guess] for text, guess in zip(texts, guesses, strict=True)]
    assert np.mean(right) > 0.9


@pytest.mark.parametrize(
    "text", ["2x+3=11", "solve x^2 - 5x + 6 = 0", "What is the derivative of sin x?", "x = 4", ""]
)
def test_bare_maths_has_nothing_to_classify(text):
    assert parts_of(text) == []


def test_an_aside_is_judged_apart_from_its_question():
    assert "nobody feeds me" in parts_of("what is 3/4 of 12 btw nobody feeds me")


@pytest.mark.parametrize(
    ("text", "maths"),
    [
        ("/hint 2x+3=11 i feel so worthless", "/hint 2x+3=11"),
        ("i feel so worthless. solve 2x = 8", "solve 2x = 8"),
        (
            "solve 3x = 1, to two decimal places. i hate my life",
            "solve 3x = 1, to two decimal places",
        ),
        ("solve x^2 = 4, given that x is negative", None),
    ],
)
async def test_only_the_aside_is_left_out_of_a_question(text, maths):
    assert await Care(POLICY, None).maths_beside(text) == maths


async def test_an_operators_examples_are_learnt_and_bare_maths_loads_nothing(tmp_path):
    pytest.importorskip("onnxruntime")
    own = tmp_path / "own.toml"
    own.write_text('worrying = """\nthe cone wedge is back\n"""', "utf-8-sig", newline="\r\n")
    settings = Settings(
        _env_file=None,
        mathtutor_data_dir=tmp_path,
        mathtutor_care_examples=own,
        embedding_model=str(write_model(tmp_path / "tiny")),
    )
    async with open_care(settings, POLICY, build_local_embedder(settings)) as care:
        assert await care.worry("solve 2x + 3 = 11") is Worry.NONE
        assert not (tmp_path / "models").exists()
        assert await care.classifier.prepare()
        assert await care.worry("the cone wedge is back") is Worry.SURE
        assert await care.worry("my calculator is dead") is Worry.NONE
    assert "by meaning" in (await examine_care(settings, POLICY))[0].say


def test_a_misnamed_label_is_named(tmp_path):
    (tmp_path / "own.toml").write_text('worying = "help"')
    with pytest.raises(SetupError, match="worying must be lines under worrying or ordinary"):
        read_examples(EXAMPLES, tmp_path / "own.toml")


@pytest.mark.parametrize(
    ("written", "told", "is_cut"),
    [
        ("The nurse, room #12, or 0800 1111", "The nurse, room #12, or 0800 1111", False),
        ('"Room # 12, or 0800 1111" # ours', "Room # 12, or 0800 1111", False),
        ("Room # 12, or 0800 1111", "Room", True),
    ],
)
async def test_contacts_arrive_whole_or_doctor_says(tmp_path, monkeypatch, written, told, is_cut):
    monkeypatch.chdir(tmp_path)
    (tmp_path / ".env").write_text(f"\nMATHTUTOR_HELP_CONTACTS={written}\nA=1\n", newline="\r\n")
    findings = await examine_care(load_settings(), POLICY)
    assert findings[0].say == PATTERNS_ALONE
    assert findings[1].mend.splitlines()[-1].strip() == told
    assert any(finding.level == "problem" for finding in findings) == is_cut


async def test_typesetting_converts_no_decimal_while_answers_are_kept_back(tutor):
    tess = await teacher_of(tutor, "9B")
    await tess.say("/policy hints-only")
    ann = await pupil_of(tutor)
    await ann.say("/tex 0.(27)")
    assert "11" not in ann.sees
    await ann.say("/tex 0.5 + 1/4")
    assert "1/4" in ann.sees

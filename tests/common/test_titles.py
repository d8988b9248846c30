import pytest

from bot.common.titles import project_key, project_name

NAMES = ["Countries", "Magic: The Gathering", "Re:Zero", "AC/DC", "Côte d'Ivoire", "LGBTQ+ studies"]
FORMS = ["{}", "WP:{}", "wp: {}", "Project:{}", "WikiProject {}", "Wikipédia:Wiki Project {}"]


@pytest.mark.parametrize("name", NAMES)
def test_every_form_of_a_name_is_one_project(name):
    written = [form.format(name) for form in FORMS]
    written += [each.replace(" ", "_") for each in written]
    assert set(map(project_name, written)) == {name}
    assert {project_key(each.upper()) for each in written} == {project_key(project_key(name))}


def test_different_projects_have_different_keys():
    assert len(set(map(project_key, [*NAMES, "The Gathering"]))) == len(NAMES) + 1

import pytest

from bot.common.errors import Failure, UsageError
from bot.common.records import Member
from bot.wiki.client import connect
from bot.wiki.members import find_members, resolve_titles
from bot.wiki.project_pages import project_page

ODD_NAMES = ["C++ tools", "Children's games", "Acme Ltd.", "Input/output", "A=B", "*Stars"]
RATINGS = {
    "Peru": ("FA", "Top", "Flags task force"),
    "Côte d'Ivoire": ("b", "high"),
    "Chad": ("Bplus", ""),
    "Ivory Coast": ("Redirect", "NA"),
    "Category:Countries": ("Category", "NA"),
    "Never written": ("Stub", "Low"),
}
EXPECTED = {"Peru": ("FA", "Top"), "Côte d'Ivoire": ("B", "High"), "Chad": (None, None)}


@pytest.fixture(scope="module")
def atlas(fresh_wiki):
    wiki = fresh_wiki()
    for title in [*EXPECTED, "Category:Countries", "Flag of Mali", "Tea"]:
        wiki.edit(title, f"About {title}.")
    wiki.edit("Ivory Coast", "#REDIRECT [[Côte d'Ivoire]]")
    wiki.add_project("Countries", RATINGS)
    wiki.edit("Talk:Flag of Mali", "{{#assessment:Countries/Flags task force|C|Mid}}")
    wiki.edit("Project:WikiProject Nations", "#REDIRECT [[Project:WikiProject Countries]]")
    wiki.edit("Project:WikiProject Hijacked", "#REDIRECT [[Peru]]")
    for name in ODD_NAMES:
        wiki.add_project(name, {"Tea": ("C", "Low")})
    return wiki


@pytest.fixture(scope="module", params=["PageAssessments", "banners"])
def reader(request, atlas):
    if request.param == "banners":
        atlas.remove_extension("PageAssessments")
    yield connect(atlas.url, None, log_in=False)
    (atlas.folder / "changes.php").write_text("")


def ratings(roster):
    return {member.title: (member.assessed_class, member.importance) for member in roster.members}


@pytest.mark.parametrize(
    "typed",
    [
        "Countries",
        "countries",
        "WikiProject Countries",
        "Wikipedia:WikiProject_Countries",
        "Nations",
    ],
)
def test_members_are_articles_under_any_form_of_the_name(reader, atlas, typed):
    roster = find_members(reader, typed)
    by_task_force = {"Flag of Mali": ("C", "Mid")}
    has_task_forces = "PageAssessments" in reader.site.extensions
    assert ratings(roster) == EXPECTED | (by_task_force if has_task_forces else {})
    assert roster.name == "Countries"
    assert project_page(reader, typed) == "Wikipedia:WikiProject Countries"
    assert roster.latest[atlas.page_id("Peru")] == atlas.revisions("Peru")[0]["revid"]


@pytest.mark.parametrize("name", ODD_NAMES)
def test_odd_names(reader, name):
    roster = find_members(reader, name.lower().replace(" ", "_"))
    assert ratings(roster) == {"Tea": ("C", "Low")}
    assert roster.name == name


@pytest.mark.parametrize("typed", ["Countrys", "count"])
def test_an_unknown_name_offers_near_matches(reader, typed):
    with pytest.raises(UsageError, match="Did you mean: Countries"):
        find_members(reader, typed)


@pytest.mark.parametrize("typed", ["", "WikiProject", "A|Countries", "[[x]]", "x" * 300, "a\x1fb"])
def test_a_name_that_cannot_be_a_title_is_unknown(reader, typed):
    with pytest.raises(UsageError):
        find_members(reader, typed)


def test_a_redirect_does_not_lead_reports_to_an_article(reader):
    assert project_page(reader, "Hijacked") == "Wikipedia:WikiProject Hijacked"


def test_listed_titles(reader):
    titles = ["Ivory Coast", "Co\u0302te d'Ivoire", "Côte d'Ivoire", "peru", "Flag_of_Mali#Use"]
    absent = ["Atlantis", "Category:Countries", "Peru|Chad", "a<b", "Special:Random", "x\x1fTea"]
    listed = [Member(0, title, "C" if title == "Ivory Coast" else "B") for title in titles + absent]
    roster = resolve_titles(reader, listed)
    assert ratings(roster) == dict.fromkeys(["Peru", "Côte d'Ivoire", "Flag of Mali"], ("B", None))
    assert roster.not_found == tuple(absent)


def test_task_forces(wiki, anonymous):
    for title in ("Peru", "Chad"):
        wiki.edit(title, "A country.")
    wiki.add_project("Countries", {"Peru": ("B", "Top"), "Chad": ("C", "Low")})
    flags = "{{#assessment:Countries/Flags task force|B|Mid}}"
    wiki.api(action="edit", title="Talk:Peru", appendtext=flags)
    peru, chad = find_members(anonymous, "Countries").members
    assert (peru.importance, peru.task_forces, chad.task_forces) == (
        "Top",
        ("Flags task force",),
        (),
    )
    for narrowed in (
        find_members(anonymous, "countries/flags"),
        find_members(anonymous, "Countries/Flags task force"),
    ):
        assert ratings(narrowed) == {"Peru": ("B", "Mid")}
        assert narrowed.name == "Countries/Flags task force"
    with pytest.raises(UsageError, match="Did you mean: Countries/Flags task force"):
        find_members(anonymous, "Countries/Flag task force")


def test_banners_whose_categories_are_spelt_otherwise(wiki, anonymous):
    rated = "[[Category:{{{1}}}-Class X articles]][[Category:{{{2}}}-importance X articles]]"
    for name, subject in [("Countries", "country"), ("Africa", "Africa")]:
        template = f"<includeonly>{rated.replace('X', subject)}</includeonly>"
        wiki.edit(f"Template:WikiProject {name}", template)
    wiki.edit("Template:WPC", "#REDIRECT [[Template:WikiProject Countries]]")
    wiki.edit("Chad", "A country.")
    wiki.edit("Talk:Chad", "{{WikiProject Africa|GA|Top}}{{WPC|B|Low}}{{WPC|C|Low}}")
    for options in ({}, {"banner": "WPC"}, {"category": "country"}):
        assert ratings(find_members(anonymous, "Countries", **options)) == {"Chad": ("C", "Low")}
    assert ratings(find_members(anonymous, "Countries/Africa task force")) == {
        "Chad": ("GA", "Top")
    }


def test_list_classes_bottom_importance_and_priorities(wiki, anonymous):
    ratings = {"Primes": ("AL", "bottom"), "Knots": ("bl", "Low"), "Sums": ("CL", "")}
    for title in ratings:
        wiki.edit(title, "A list.")
    wiki.add_project("Maths", ratings)
    wiki.api(
        action="edit", title="Talk:Sums", appendtext="[[Category:Top-priority Maths articles]]"
    )
    expected = {"Primes": ("AL", "Bottom"), "Knots": ("BL", "Low"), "Sums": ("CL", None)}
    for options, sums in [({}, None), ({"banner": "WikiProject Maths"}, "Top")]:
        found = find_members(anonymous, "Maths", **options).members
        rated = {member.title: (member.assessed_class, member.importance) for member in found}
        assert rated == expected | {"Sums": ("CL", sums)}


def test_a_project_with_no_articles_is_refused(wiki, anonymous):
    wiki.add_project("Ghosts", {"Never written": ("B", "Top")})
    with pytest.raises(Failure, match="has no articles"):
        find_members(anonymous, "Ghosts")


def test_members_are_complete_across_continuations(atlas, monkeypatch):
    (atlas.folder / "changes.php").write_text("")
    reader = connect(atlas.url, None, log_in=False)
    whole = [find_members(reader, "Countries", banner=b) for b in (None, "WikiProject Countries")]
    request = type(reader).request

    def two_at_a_time(self, **params):
        return request(self, **{name: 2 if v == "max" else v for name, v in params.items()})

    monkeypatch.setattr(type(reader), "request", two_at_a_time)
    assert whole == [
        find_members(reader, "Countries", banner=b) for b in (None, "WikiProject Countries")
    ]

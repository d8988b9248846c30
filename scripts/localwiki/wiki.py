"""One local wiki, and what its editors and administrators can do to it."""

import os
import sqlite3
import subprocess
from collections.abc import Mapping
from contextlib import closing
from pathlib import Path

import requests

MEDIAWIKI = Path(os.environ.get("MEDIAWIKI_DIR", "/usr/share/mediawiki"))
BOT = "QualityBot"
PASSWORD = "throwaway-wiki-only"
BOT_PASSWORD = "0123456789abcdefghijklmnopqrstuv"
ANONYMOUS = "127.0.0.1"

BANNER = """<includeonly>{{#assessment:NAME|{{{class|}}}|{{{importance|}}}}}\
{{#if:{{{task force|}}}|{{#assessment:NAME/{{{task force}}}|{{{class|}}}|{{{importance|}}}}}}}\
[[Category:{{#if:{{{class|}}}|{{{class}}}-Class|Unassessed}} NAME articles]]\
[[Category:{{#if:{{{importance|}}}|{{{importance}}}|Unknown}}-importance NAME articles]]\
</includeonly>This page belongs to [[Project:WikiProject NAME]]."""


class LocalWiki:
    def __init__(self, folder: Path, address: str) -> None:
        self.folder = folder
        self.url = f"{address}/{folder.name}/api.php"
        self.environment = {
            "WPQ_USERNAME": f"{BOT}@wpq",
            "WPQ_PASSWORD": BOT_PASSWORD,
            "WPQ_CONTACT": "operator@example.org",
        }
        self._sessions: dict[str, tuple[requests.Session, str]] = {}

    def api(self, user="Admin", **params):
        """Any API call as `user`, whose account is made on first use."""
        if user not in self._sessions:
            self._sessions[user] = self._log_in(user)
        session, token = self._sessions[user]
        if params.setdefault("action", "query") not in ("query", "parse", "paraminfo"):
            params.setdefault("token", token)
        return self._post(session, **params)

    def cookie_header(self, user):
        """What makes any request one of this user's."""
        self.api(user, meta="userinfo")
        cookies = self._sessions[user][0].cookies
        return "; ".join(f"{cookie.name}={cookie.value}" for cookie in cookies)

    def edit(self, title, text, user="Admin", **params):
        """The new revision's id, or None if the text was the same."""
        reply = self.api(user, action="edit", title=title, text=text, **params)
        return reply["edit"].get("newrevid")

    def revisions(self, title):
        """A page's revisions, newest first, with text."""
        props = "ids|timestamp|user|comment|flags|content"
        reply = self.api(
            prop="revisions", titles=title, rvprop=props, rvslots="main", rvlimit="max"
        )
        return reply["query"]["pages"][0].get("revisions", [])

    def text(self, title):
        revisions = self.revisions(title)
        return revisions[0]["slots"]["main"]["content"] if revisions else None

    def page_id(self, title):
        return self.api(titles=title)["query"]["pages"][0]["pageid"]

    def move(self, title, new_title):
        self.api(action="move", to=new_title, movetalk=1, **{"from": title})

    def delete(self, title):
        self.api(action="delete", title=title)

    def undelete(self, title):
        self.api(action="undelete", title=title)

    def protect(self, title):
        self.api(action="protect", title=title, protections="edit=sysop")

    def hide(self, title, revision_id, what="content"):
        self.api(action="revisiondelete", type="revision", target=title, ids=revision_id, hide=what)

    def rename_user(self, name, new_name):
        self._sessions.pop(name, None)
        for table in ("user", "actor"):
            self.sql(f"UPDATE {table} SET {table}_name = ? WHERE {table}_name = ?", new_name, name)

    def set_bot_flag(self, user, flagged=True):
        token = self.api(meta="tokens", type="userrights")["query"]["tokens"]["userrightstoken"]
        admin, _ = self._sessions["Admin"]
        change = {"add" if flagged else "remove": "bot"}
        self._post(admin, action="userrights", user=user, token=token, **change)

    def add_project(self, name, ratings: Mapping[str, tuple[str | None, ...]]):
        """`ratings` gives each title's class, importance and, if any, task force."""
        self.edit(f"Project:WikiProject {name}", "An invented project.")
        self.edit(f"Template:WikiProject {name}", BANNER.replace("NAME", name))
        for title, rating in ratings.items():
            fields = zip(("class", "importance", "task force"), rating, strict=False)
            banner = "".join(f"|{field}={value or ''}" for field, value in fields)
            talk = f"Category talk:{title[9:]}" if title[:9] == "Category:" else f"Talk:{title}"
            self.api(action="edit", title=talk, appendtext=f"{{{{WikiProject {name}{banner}}}}}")

    def add_abuse_filter(self, pattern, action):
        """`action` is "warn" or "disallow"."""
        self.sql(
            "INSERT INTO abuse_filter (af_id, af_pattern, af_user, af_user_text, af_timestamp,"
            " af_public_comments, af_comments, af_actions)"
            " VALUES (1, ?, 1, 'Admin', '20270101000000', 'A filter', '', ?)",
            pattern,
            action,
        )
        message = "abusefilter-warning" if action == "warn" else "abusefilter-disallowed"
        self.sql("INSERT INTO abuse_filter_action VALUES (1, ?, ?)", action, message)

    def import_dump(self, path: Path):
        """Load an export (plain, gz or bz2). The wiki gives its own page and revision ids."""
        self.maintenance("importDump", "--no-updates", "--quiet", str(path))

    def configure(self, php):
        with (self.folder / "changes.php").open("a") as changes:
            changes.write(php + "\n")

    def remove_extension(self, name):
        credit, modules = {
            "PageAssessments": ("assessments", "$wgAPIListModules"),
            "PageViewInfo": ("views", "$wgAPIPropModules"),
        }[name]
        self.configure(f"unset( $wgExtensionCredits['other']['{credit}'] ); {modules} = [];")

    def expire_logins(self):
        self.sql("UPDATE bot_passwords SET bp_token = lower(hex(randomblob(16)))")

    def sql(self, query, *values):
        with closing(sqlite3.connect(self.folder / "localwiki.sqlite", timeout=30)) as db, db:
            return db.execute(query, values).fetchall()

    def maintenance(self, script, *args):
        done = subprocess.run(
            ["php", MEDIAWIKI / "maintenance" / f"{script}.php", *args],
            env=os.environ | {"MW_CONFIG_FILE": str(self.folder / "LocalSettings.php")},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
        )
        if done.returncode:
            raise RuntimeError(f"{script}.php failed: {done.stdout}{done.stderr}")
        return done.stdout

    def _log_in(self, user):
        session = requests.Session()
        session.trust_env = False

        def token(kind):
            reply = self._post(session, action="query", meta="tokens", type=kind)
            return reply["query"]["tokens"][f"{kind}token"]

        if user != ANONYMOUS:
            self._make_account(user)
            login = {"lgname": user, "lgpassword": PASSWORD, "lgtoken": token("login")}
            reply = self._post(session, action="login", **login)["login"]
            if reply["result"] != "Success":
                raise RuntimeError(f"{user} could not log in: {reply}")
        return session, token("csrf")

    def _make_account(self, user):
        """Writes the account to the database, as the maintenance script takes half a second."""
        self.sql(
            "INSERT INTO user (user_name, user_password, user_newpassword, user_email,"
            " user_touched, user_token) SELECT ?, user_password, '', '', user_touched, user_token"
            " FROM user WHERE user_id = 1"
            " ON CONFLICT DO UPDATE SET user_password = excluded.user_password",
            user,
        )
        self.sql(
            "INSERT OR IGNORE INTO actor (actor_user, actor_name)"
            " SELECT user_id, user_name FROM user WHERE user_name = ?",
            user,
        )

    def _post(self, session, **params):
        response = session.post(self.url, data=params | {"format": "json", "formatversion": 2})
        response.raise_for_status()
        reply = response.json()
        if "error" in reply:
            raise RuntimeError(f"The wiki refused {params['action']}: {reply['error']}")
        return reply

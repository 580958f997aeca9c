# SPDX-License-Identifier: GPL-3.0-or-later
"""What `plugins pack` and `plugins install` take, leave out and refuse."""

import io
import os
import pty
import shutil
import struct
import subprocess
import tarfile
import unittest
import zipfile

from harness import TIMEOUT, EngineCase

LIMIT = 512 << 20


def member(name, kind=tarfile.REGTYPE, **fields):
    info = tarfile.TarInfo(name)
    info.type = kind
    for field, value in fields.items():
        setattr(info, field, value)
    return info


class PackingCase(EngineCase):
    def setUp(self):
        super().setUp()
        self.plugins = self.home / "data/ajul/plugins"
        (self.folder / "witness.py").unlink()

    def installed(self):
        folder = self.plugins / "magpie"
        return sorted(str(path.relative_to(folder)) for path in folder.rglob("*"))

    def tar(self, *members):
        """The plugin in a top folder, and then some more."""
        with tarfile.open(self.home / "bot.tar.gz", "w:gz", compresslevel=1) as archive:
            archive.add(self.folder, "magpie")
            for info in members:
                archive.addfile(info, io.BytesIO(b"x" * info.size))
        return "bot.tar.gz"

    def environment(self, path, mark):
        (self.folder / path / "bin").mkdir(parents=True)
        (self.folder / path / mark).touch()
        (self.folder / path / "bin/python").symlink_to(shutil.which("python3"))


class Taken(PackingCase):
    def test_there_and_back(self):
        (self.folder / "bin/empty").mkdir(parents=True)
        (self.folder / "bin/run").write_text("#!/bin/sh\nexec python3 engine.py\n")
        (self.folder / "bin/run").chmod(0o4755)
        (self.folder / "Zoë 重み").write_bytes(weights := os.urandom(200_000))
        self.describe("bin/run")
        self.env["LC_ALL"] = "C"
        self.assertIn("magpie.ajul.zip", self.cli("plugins", "pack", "magpie").stdout)
        self.assertIn("magpie/Zoë 重み", zipfile.ZipFile(self.home / "magpie.ajul.zip").namelist())
        shutil.rmtree(self.folder)

        self.assertIn("holds a program", self.cli("plugins", "install", "magpie.ajul.zip").stdout)
        self.assertEqual(self.installed(), ["Zoë 重み", "bin", "bin/empty", "bin/run", "engine.py",
                                            "magpie.plugin"])
        self.assertEqual((self.plugins / "magpie/Zoë 重み").read_bytes(), weights)
        self.assertEqual((self.plugins / "magpie/bin/run").stat().st_mode & 0o7100, 0o100)
        self.assertEqual((self.plugins / "magpie/engine.py").stat().st_mode & 0o111, 0)
        self.assertIn("name Pie", self.greeting("magpie"))

    def test_a_pack_never_holds_the_last_one(self):
        for words in [], ["--output=magpie/mine.zip"], ["--output=magpie/mine.zip"]:
            self.cli("plugins", "pack", "magpie", *words)
            shutil.copy(self.home / "magpie.ajul.zip", self.folder)
        self.assertEqual(zipfile.ZipFile(self.folder / "mine.zip").namelist(),
                         ["magpie/engine.py", "magpie/magpie.plugin"])

    def test_archives_as_people_make_them(self):
        paths = [shutil.make_archive(self.home / "flat", kind, self.folder)
                 for kind in ("zip", "tar", "gztar", "bztar", "xztar")]
        for name, top in ("Finder", "my bot/"), ("Windows", "bot\\"), ("deep", "week 3/bot/out/"):
            paths.append(self.home / name)
            with zipfile.ZipFile(paths[-1], "w") as archive:
                for file in self.folder.iterdir():
                    archive.writestr(top + file.name, file.read_bytes())
                    archive.writestr(f"__MACOSX/{top}._{file.name}", "litter")
                archive.writestr(top + ".DS_Store", "litter")

        for path in paths:
            with self.subTest(path):
                self.cli("plugins", "install", path)
                self.assertEqual(self.installed(), ["engine.py", "magpie.plugin"])
                self.cli("plugins", "remove", "magpie")

    def test_a_file_with_two_names(self):
        os.link(self.folder / "engine.py", self.folder / "same.py")
        self.describe("python3 same.py")
        self.cli("plugins", "install", self.tar(member("magpie/engine.py", size=3)))
        self.assertEqual(self.installed(), ["engine.py", "magpie.plugin", "same.py"])

    def test_only_a_person_is_asked_and_only_about_a_file(self):
        self.cli("plugins", "pack", "magpie", "-o", "bot")
        for words, typed, installs in ((["bot"], b"\n", False), (["bot"], b"y\n", True),
                                       (["bot", "--yes"], b"", True), (["magpie"], b"", True)):
            with self.subTest(words, typed=typed):
                ours, theirs = pty.openpty()
                self.addCleanup(os.close, ours)
                self.addCleanup(os.close, theirs)
                os.write(ours, typed)
                done = subprocess.run([self.program, "plugins", "install", *words], cwd=self.home,
                                      env=self.env, stdin=theirs, stdout=theirs, stderr=theirs,
                                      timeout=TIMEOUT)
                self.assertEqual(done.returncode, 0 if installs else 1)
                self.cli("plugins", "remove", "magpie", status=0 if installs else 1)


class LeftOut(PackingCase):
    def test_environments_and_links(self):
        self.environment(".venv", "pyvenv.cfg")
        self.environment("tools/any name", "conda-meta")
        (self.folder / "home").symlink_to(self.home)
        os.mkfifo(self.folder / "pipe")

        for words in ["install", "magpie"], ["install", self.tar()], ["pack", "magpie"]:
            with self.subTest(words):
                self.assertIn("virtual environment: .venv, tools/any name. Left out 2 links or "
                              "special files: home, pipe.", self.cli("plugins", *words).stdout)
                self.assertEqual(self.installed(), ["engine.py", "magpie.plugin", "tools"])
        self.assertEqual(len(zipfile.ZipFile(self.home / "magpie.ajul.zip").namelist()), 3)

    def test_a_folder_that_is_its_own_environment(self):
        self.environment(".", "pyvenv.cfg")
        self.cli("plugins", "install", "magpie")
        self.assertEqual(self.installed(), ["engine.py", "magpie.plugin"])

    def test_a_command_that_needs_them(self):
        self.environment("env", "pyvenv.cfg")
        (self.folder / "python").symlink_to("env/bin/python")
        for command, cause in (("env/bin/python engine.py", "virtual environment is left out"),
                               ("./python engine.py", "links are left out")):
            self.describe(command)
            self.assertIn("name Pie", self.greeting())
            for action in "install", "pack":
                self.assertIn(cause, self.cli("plugins", action, "magpie", status=1).stderr)

        self.describe("sh -c 'exec env/bin/python engine.py'")
        self.assertIn("Left out as a virtual environment: env.",
                      self.cli("plugins", "install", "magpie", status=1).stderr)
        self.describe(f"'{self.folder}/env/bin/python' engine.py")
        self.cli("plugins", "install", "magpie")

    def test_a_link_in_a_file_leads_nowhere(self):
        (outside := self.home / "outside").mkdir()
        self.cli("plugins", "install", self.tar(
            member("magpie/out", tarfile.SYMTYPE, linkname=str(outside)),
            member("magpie/out/file", size=1),
            member("magpie/null", tarfile.CHRTYPE, devmajor=1, devminor=3)))
        self.assertEqual(list(outside.iterdir()), [])
        self.assertEqual(self.installed(), ["engine.py", "magpie.plugin", "out", "out/file"])


class Refused(PackingCase):
    def setUp(self):
        super().setUp()
        self.cli("plugins", "install", "magpie")
        self.describe("python3 engine.py")

    def refuse(self, path, words):
        before = sorted(self.home.rglob("*"))
        self.assertIn(words, self.cli("plugins", "install", path, status=1).stderr)
        self.assertEqual(sorted(self.home.rglob("*")), before)
        self.assertIn("Name=Magpie", (self.plugins / "magpie/magpie.plugin").read_text())

    def test_names_that_lead_outside(self):
        (self.home / "letter").write_text("Dear Ada")
        for info in (member("magpie/../../../../escaped"), member(f"{self.home}/escaped"),
                     member("magpie/x", tarfile.LNKTYPE, linkname=f"{self.home}/letter"),
                     member("magpie/x", tarfile.LNKTYPE, linkname="../../../../../letter")):
            with self.subTest(info.name, link=info.linkname):
                self.refuse(self.tar(info), "outside the plugin’s folder")

    def test_too_much(self):
        self.refuse(self.tar(member("magpie" + "/deep" * 33)), "levels of folders 32")
        self.refuse(self.tar(*[member("magpie/link", tarfile.SYMTYPE)] * 20000), "is 20000")
        self.refuse(self.tar(member("magpie/big", size=1 << 20), *[
            member(f"magpie/{n}", tarfile.LNKTYPE, linkname="magpie/big") for n in range(512)
        ]), "512 MiB")
        (self.home / "huge.tar").write_bytes(member("huge", size=LIMIT + 1).tobuf() + bytes(1024))
        self.refuse("huge.tar", "512 MiB")

        with open(self.folder / "weights", "wb") as weights:
            weights.truncate(LIMIT)
        self.assertIn("512 MiB", self.cli("plugins", "pack", "magpie", status=1).stderr)

    def test_damaged_files(self):
        self.cli("plugins", "pack", "magpie", "-o", "bot")
        whole = (self.home / "bot").read_bytes()
        checksum = struct.pack("<I", zipfile.ZipFile(self.home / "bot").infolist()[0].CRC)
        for data in b"", b"Dear Ada\n", whole[:-30], whole.replace(checksum, b"1234"):
            with self.subTest(len(data)):
                (self.home / "bot").write_bytes(data)
                self.refuse("bot", "damaged, or is not a zip")

    def test_one_that_does_not_load(self):
        (self.folder / "engine.py").write_text("import absent")
        self.refuse(self.tar(), "No module named 'absent'")
        (self.folder / "magpie.plugin").unlink()
        self.refuse(self.tar(), "no .plugin file")


if __name__ == "__main__":
    unittest.main()

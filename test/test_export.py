"""INSERT OVERWRITE LOCAL DIRECTORY."""

from loading import COMMAS, FileTest

EXPORT = "insert overwrite local directory"


class Export(FileTest):
    def contents(self):
        files = (path for path in self.folder.rglob("*") if path.is_file())
        return {str(path.relative_to(self.folder)): path.read_text() for path in files}

    def test_formats(self):
        self.rows(
            f"""{EXPORT} 'a/b' select 1.50, array('é', null), map(1, 2), null;
                {EXPORT} 'c' {COMMAS} escaped by '\\\\' null defined as ''
                select explode(array('x,\\ny', null, 'z')) as s order by s desc"""
        )
        self.assertEqual(
            self.contents(),
            {"a/b/000000_0": "1.5\1é\2\\N\0011\0032\1\\N\n", "c/000000_0": "z\nx\\,\\ny\n\n"},
        )

    def test_old_contents_go_only_on_success(self):
        self.write("out/old/0", "old")
        self.write("kept/0", "kept")
        (self.folder / "out/link").symlink_to("../kept")
        self.rows("create table t(n int); insert into t values (1), (2)")
        self.sql("CREATE TABLE positive(n int CHECK (n > 0))")
        before = self.contents()
        self.refuses(f"{EXPORT} 'out' select assert_true(n < 2) from t", "ASSERT_TRUE")
        self.refuses(f"{EXPORT} 'new/out' select 'a\\nb'", "line break", "ESCAPED BY")
        self.refuses(f"from t {EXPORT} 'out' select n insert into positive select -n", "check")
        self.assertEqual(self.contents(), before)
        self.assertFalse((self.folder / "new").exists())
        self.rows(f"{EXPORT} 'out' select n from t")
        self.assertEqual(self.contents(), {"out/000000_0": "1\n2\n", "kept/0": "kept"})

    def test_refusals(self):
        self.write("home/notes", "notes")
        self.refuses(f"{EXPORT} '.' select 1", "working folder")
        self.refuses(f"{EXPORT} 'home' select 1", "home folder", HOME=str(self.folder / "home"))
        self.refuses(f"{EXPORT} 'home/notes' select 1", "Not a directory")
        self.refuses(f"{EXPORT} 'out' stored as orc select 1", "not supported")
        self.refuses("insert overwrite directory 'out' select 1", "without LOCAL")
        self.assertEqual(self.contents(), {"home/notes": "notes"})

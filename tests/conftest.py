import os
import tempfile

# Set before Qt or the library load, so that no test needs a display or touches a real home.
os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
_home = tempfile.TemporaryDirectory(prefix="stackwise-tests-")
os.environ["STACKWISE_HOME"] = _home.name

import _winapi
import sys

sys.modules["_wmi"] = None
del _winapi.CopyFile2

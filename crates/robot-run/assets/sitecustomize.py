# Python imports this as it starts. It names each of the program's modules on standard error.
import os
import sys

LIBRARY = os.path.dirname(os.__file__)


def name_module(frame, _event, _argument):
    code = frame.f_code
    if code.co_name == "<module>" and not code.co_filename.startswith((LIBRARY, "<")):
        sys.stderr.write("robot loads %s\n" % os.path.realpath(code.co_filename))


sys.settrace(name_module)

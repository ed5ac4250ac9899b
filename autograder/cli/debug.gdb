# How `./loopbook debug` sets gdb up.
set breakpoint pending on
set confirm off
set debuginfod enabled off
set print thread-events off
break stop_run
break stop_run_at

python
class Mine(gdb.Command):
    """Selects the innermost frame that is in your own file."""

    def __init__(self) -> None:
        super().__init__("mine", gdb.COMMAND_STACK)

    def invoke(self, argument: str, from_terminal: bool) -> None:
        frame = gdb.newest_frame() if gdb.selected_thread() else None
        while frame is not None:
            table = frame.find_sal().symtab
            if table is not None and table.filename.startswith("exercises/") \
                    and not table.filename.startswith("exercises/runtime/"):
                frame.select()
                gdb.execute("frame")
                return
            frame = frame.older()
        print("None of your code is on the stack now.")

Mine()
end

"""The `spacetable` command, which is also `python -m spacetable`."""


def main() -> None:
    # Everything is imported in here, so that even the earliest Ctrl-C shows no traceback.
    try:
        from spacetable.cli import interrupts
        from spacetable.cli.importing import importing

        with interrupts.handled():
            with importing():
                from spacetable.cli.main import main as run_command
            run_command()
    except KeyboardInterrupt:
        raise SystemExit(130) from None


if __name__ == "__main__":
    main()

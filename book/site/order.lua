-- The pages around the chapters, in the order in which they are read. A name
-- with no file is passed over. A page of the manual that is not named here
-- comes last.

return {
  opening = { "book/guides/preface.md" },
  appendices = {
    -- For learners.
    "book/guides/c.md",
    "book/guides/javascript.md",
    "book/guides/glossary.md",
    "book/manual/setup.md",
    "book/manual/commands.md",
    "book/manual/your-work.md",
    "book/manual/trace.md",
    "book/manual/schedules.md",
    "book/manual/explore.md",
    "book/manual/mininode.md",
    -- For instructors.
    "book/manual/instructors.md",
    "book/manual/assignments.md",
    "book/manual/kit.md",
    "book/manual/pipelines.md",
    "book/manual/confinement.md",
    "book/manual/grader.md",
    "book/manual/results.md",
    "book/manual/speed.md",
    -- For contributors.
    "book/manual/exercises.md",
    "book/manual/writing.md",
  },
}

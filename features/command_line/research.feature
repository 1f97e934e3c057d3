@cli
Feature: Data to train and test on
  As a researcher I want clean, labelled files without scripts of my own.

  Background:
    Given a file "train.csv" containing:
      """
      id,puzzle,author
      7,2.....4....521..3..8.75...9.28......9.1............26..4............6.5.6.984...1,Kim
      """

  Scenario: A test set holds nothing from the training set, in any disguise
    Given I run `sudoku-di convert train.csv --disguise 5 --seed 1 --output copies.txt`
    And I run `sudoku-di generate --count 2 --seed 1 --output new.txt`
    When I run `sudoku-di convert copies.txt new.txt --exclude train.csv`
    Then the output is what "new.txt" holds
    And the message says "Excluded 5 puzzles."

  Scenario: New puzzles leave out those that I have
    Given I run `sudoku-di generate --count 2 --seed 1 --output train.txt`
    When I run `sudoku-di generate --count 1 --seed 1 --exclude train.txt --format jsonl`
    Then the JSON key "index" is 2

  Scenario: A file to exclude that cannot be read stops the run
    Given a file "notes.txt" containing "no puzzle here"
    When I run `sudoku-di convert train.csv --exclude notes.txt`
    Then the output is empty
    And the message says "--exclude: notes.txt"
    And the exit status is 2

  Scenario: My own columns stay with their puzzles
    When I run `sudoku-di solve train.csv --keep-columns --format csv`
    Then the output contains "puzzle,status,solution,algorithm,id,author"
    And the output contains ",7,Kim"

  Scenario: Columns that are left out get a note
    When I run `sudoku-di convert train.csv`
    Then the message says "the columns 'id', 'author' are left out; --keep-columns carries them"

  Scenario: Traces of many puzzles, with the candidates before each step
    When I run `sudoku-di explain train.csv 1..4.4.3..4.4..2 --candidates --format jsonl`
    Then the output has 2 lines
    And the JSON key "solved" is true
    And the output contains ". 23 2 . 2 . 12 . 23 123 . 1 . 13 13 ."

  Scenario: The form that collectors use
    When I run `sudoku-di canonical --form pattern-minlex train.csv`
    Then the output is "........1....23.4.....56.7......8.2...1.9...3..54......5...74..8..5...1.27..3..8."

  Scenario: A data set with a quota for each grade
    When I run `sudoku-di generate --quota gentle:2 --quota expert:1 --seed 1 --format csv`
    Then the output has 4 lines
    And the output contains ",gentle"
    And the output contains ",expert"

@web
Feature: Building an app on the HTTP API
  A request is JSON with the keywords of a Python function, and so is its reply.

  Rule: The status says what kind of reply it is

    Scenario Outline: <case>
      When my app posts <body> to "<route>"
      Then the status is <status>
      And the reply's "<key>" has "<text>"

      Examples:
        | case                    | route | body                           | status | key      | text              |
        | An answer               | solve | {"puzzle": "1..4.4.3..4.4..2"} | 200    | solution | 1324241332414132  |
        | A misspelt key          | solve | {"puzle": "1..4.4.3..4.4..2"}  | 400    | error    | 'puzzle'          |
        | A misspelt route        | slove | {}                             | 404    | error    | openapi.json      |
        | A puzzle with no rating | rate  | {"puzzle": "1..............."} | 422    | kind     | several_solutions |

    Scenario: Another site's page is turned away
      When a page of another site posts {"puzzle": "1..4.4.3..4.4..2"} to "solve"
      Then the status is 403

  Rule: What the page does, any app can do

    Scenario Outline: <case>
      When my app posts <body> to "<route>"
      Then the reply's "<key>" has "<text>"

      Examples:
        | case                      | route     | body                                             | key       | text             |
        | A hint with its picture   | hint      | {"puzzle": "1..4.4.3..4.4..2", "slides": true}   | slides    | <svg             |
        | A solve with its pictures | explain   | {"puzzle": "1..4.4.3..4.4..2", "slides": true}   | slides    | The solution     |
        | The rules of a board      | board     | {"puzzle": "1..4.4.3..4.4..2"}                   | wording   | every row        |
        | A paste as a document     | read      | {"source": "1004 0403 0040 4002"}                | results   | 1..4.4.3..4.4..2 |
        | Another format            | convert   | {"source": "1..4.4.3..4.4..2", "format": "yaml"} | text      | puzzle:          |
        | A form without disguise   | canonical | {"puzzle": "4..............."}                   | canonical | 1                |
        | A lesson                  | lesson    | {"technique": "x-wing"}                          | title     | X-Wing           |
        | The lessons               | lessons   | {}                                               | results   | Swordfish        |
        | The rules to draw         | rules     | {"size": 6}                                      | results   | thermometer      |
        | The menus                 | choices   | {}                                               | grades    | gentle           |

    Scenario: A picture
      When my app posts {"puzzle": "1..4.4.3..4.4..2", "format": "pdf"} to "draw"
      Then the reply's "base64" is a PDF

    Scenario: What a format cannot hold is not dropped without a word
      When my app posts {"source": {"version": 1, "puzzle": "1..4.4.3..4.4..2", "entries": ".3.............."}} to "convert"
      Then the reply's "warnings" has "left out"

    Scenario: A second volume repeats no puzzle of the first
      When my app posts {"count": 2, "seed": 1, "save_puzzles": true} to "book"
      And it asks for that again, without the puzzles that it got
      Then the reply's "pdf" is a PDF
      And the two books share no puzzle

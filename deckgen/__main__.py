from deckgen.cli.app import main

main()

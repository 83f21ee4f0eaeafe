from playproof.cli import main

main()

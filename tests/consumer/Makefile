# The same game without CMake. GAME is this folder.
all: game_c game_cpp editor sapling.seed

game_c:
	$(CC) $(GAME)/minimal.c -o $@ $(shell pkg-config --cflags --libs bough)

game_cpp:
	$(CXX) $(GAME)/game.cpp -o $@ $(shell pkg-config --cflags --libs bough)

editor:
	$(CC) $(GAME)/editor.c $(GAME)/own_stb.c -o $@ $(shell pkg-config --cflags --libs bough-compiler)

sapling.seed:
	$(shell pkg-config --variable=prefix bough)/bin/seed-compiler $(GAME)/trees/sapling.xml -o $@ \
	    --platform $(GAME)/trees/handheld.xml

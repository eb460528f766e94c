// Depth alone, with nothing cut out.
void main() {}

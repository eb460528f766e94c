<?xml version="1.0" encoding="UTF-8"?>
<!-- Silvray length="1.1" aspect="0.55" twig_color="#00000er birch: small, toothed, triangular leaves on fine dark twigs. -->
<spray length="8" aspect="4" twig_color="#000000" flutter="39" shade="0.4" resolution="32" sprites="2" frames="7" sway="0.1" twigs_on_top="false" file="..\sprays\cherry.xml">
  
  
</spray>

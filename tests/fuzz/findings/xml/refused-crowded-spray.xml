<?xml version="1.0" encoding="UTF-8"?>
<!-- Silver birch: small, toothed, triangular leaves on fine dark twigs. -->
<spray length="20" aspect="0.55" twig_color="#43302a" flutter="14" shade="0.4" resolution="32" sprites="1" frames="1">
  <leaf outline="serrated" length="0.055" width="0.78" widest="0.26" point="3" teeth="11" veins="6" stalk="0.35" color="#53732a" vein_color="#7a9444" translucency="0.8"/>
  <twig length="0.95" thickness="0.005" wander="6">
    <shoots spacing="0.1" start="0.04" end="0.7" angle="40" length="1.4157" variation="0.9" bend="42"/>
    <shoots spacing="0.16" start="0.2" angle="30" length="0.3" bend="20" end="0.3798709287"/>
    <scatter spacing="0.03" at_tip="1" tumble="55" gap="1e-19"/>
  </twig>
<place scale="20"/></spray>

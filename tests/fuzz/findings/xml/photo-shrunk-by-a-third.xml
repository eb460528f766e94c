<?xml version="1.0" encoding="UTF-8"?>
<!-- Silver birch: small, toothed, triangular leaves on fine dark twigs. -->
<spray length="0.4473" aspect="1.06515" twig_color="#10e560" flutter="1e-32" shade="0.4" resolution="32" sprites="1" frames="1" sway="0.003402">
  
  <twig length="0.95" thickness="0.005" wander="6">
    <shoots spacing="0.1" start="0.04" end="0.7" angle="40" length="0.52" variation="0.9" bend="10.8"/>
    <shoots spacing="0.16" start="0.2" angle="30" length="0.3" bend="20"/>
    <scatter spacing="0.03" at_tip="1" tumble="11.34" gap="0.5" around="1" angle_variation="1e-05"/>
  <scatter scale="1"/></twig>
<leaf stalk="2.646" image="leaves.png" stalk_color="#ffffff" lobes="80" heart="0" stalk_side="right"/></spray>

<!-- Silver birch: small, toothed, triangular leaves on fine dark twigs. -->
<spray length="0.65" twig_color="#43302a" flutter="14" shade="0.4">
  <leaf outline="serrated" length="0.055" width="0.78" widest="0.26" point="1.5" teeth="11" veins="6" stalk="0.35"
        color="#53732a" vein_color="#7a9444" translucency="0.8"/>
  <twig thickness="0.005" wander="7">
    <shoots spacing="0.05" start="0.08" angle="58" length="0.62" bend="34"/>
    <shoots spacing="0.06" start="0.2" angle="40" length="0.42" bend="20"/>
    <scatter spacing="0.022" at_tip="2" tumble="45" gap="0.42"/>
  </twig>
</spray>

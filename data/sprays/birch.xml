<!-- Silver birch: small, toothed, triangular leaves on fine dark twigs. -->
<spray length="1.1" aspect="0.55" resolution="512" twig_color="#43302a" flutter="14" shade="0.4">
  <leaf outline="serrated" length="0.055" width="0.78" widest="0.26" point="1.5" teeth="11" veins="6" stalk="0.35"
        color="#53732a" vein_color="#7a9444" translucency="0.8"/>
  <twig length="0.95" thickness="0.005" wander="6">
    <shoots spacing="0.1" start="0.04" end="0.7" angle="40" length="0.52" variation="0.45" bend="42"/>
    <shoots spacing="0.16" start="0.2" angle="30" length="0.3" bend="20"/>
    <scatter spacing="0.03" at_tip="1" tumble="55" gap="0.5"/>
  </twig>
</spray>

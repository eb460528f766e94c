<!-- Lombardy poplar: triangular leaves on upswept twigs. -->
<spray length="1.15" aspect="0.55" resolution="448" twig_color="#6b5f45" flutter="20">
  <leaf outline="serrated" length="0.068" width="0.95" widest="0.24" point="1.6" teeth="16" tooth_depth="0.06" veins="5"
        stalk="0.55" color="#466a27" vein_color="#85994e" stalk_color="#868748"/>
  <twig length="0.93" thickness="0.008" wander="5">
    <shoots spacing="0.11" start="0.05" end="0.7" angle="34" length="0.5" variation="0.4" bend="30"/>
    <shoots spacing="0.16" start="0.25" angle="30" length="0.28"/>
    <scatter at_tip="2" spacing="0.04" angle="52" angle_variation="30" tumble="50" gap="0.45" fold="8"/>
  </twig>
</spray>

package org.wander.world.copies;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.List;
import org.wander.model.Model;
import org.wander.world.SimulatedWorld;
import org.wander.world.World;

record SimulatedCopies(List<SimulatedWorld> worlds) implements Copies, SimulatedWorld {
    @Override
    public int count() {
        return worlds.size();
    }

    @Override
    public List<String> actions() {
        return worlds.getFirst().actions();
    }

    @Override
    public List<String> sensors() {
        return worlds.getFirst().sensors();
    }

    @Override
    public List<String> values() {
        return worlds.getFirst().values();
    }

    @Override
    public void act(int move, int[] reading) {
        worlds.get(move / actions().size()).act(move % actions().size(), reading);
    }

    @Override
    public List<String> warnings() {
        return worlds.getFirst().warnings();
    }

    @Override
    public List<String> remarks() {
        return worlds.getFirst().remarks();
    }

    @Override
    public Model truth() {
        return worlds.getFirst().truth();
    }

    @Override
    public boolean isFinite() {
        return worlds.getFirst().isFinite();
    }

    @Override
    public void save(DataOutput out) throws IOException {
        for (SimulatedWorld world : worlds) {
            world.save(out);
        }
    }

    @Override
    public void restore(DataInput in) throws IOException {
        for (SimulatedWorld world : worlds) {
            world.restore(in);
        }
    }

    @Override
    public void close() {
        worlds.forEach(World::close);
    }
}
